#include "rules/scenario/yaml.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include "rules/core/text.hpp"
#include "rules/scenario/decode.hpp"

namespace halfbound::scenario {
namespace {

constexpr std::size_t kDeepest = 16;
constexpr std::ptrdiff_t kMostValues = 50'000;

[[noreturn]] void stop(const YAML::Mark& mark, const std::string& cause) {
  throw YAML::Exception(mark, cause);
}

/// Builds the tree from the parser's events, because YAML::Load has no limits.
class TreeBuilder final : public YAML::EventHandler {
 public:
  explicit TreeBuilder(std::string_view text) : text_(text) {}

  Node take() { return std::exchange(root_, {}); }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    // A company may be called Null.
    const std::string_view word = from(mark).substr(0, 4);
    const bool named = word == "Null" || word == "NULL";
    add(mark, named ? Node::Kind::kText : Node::Kind::kEmpty).text = named ? word : "";
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    stop(mark, "aliases (*name) are not allowed. Write the value out");
  }

  void OnAnchor(const YAML::Mark& mark, const std::string& /*name*/) override {
    stop(mark,
         "anchors (&name) and aliases are not allowed. Put text that begins with & in quotes");
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                const std::string& value) override {
    refuse_tag(mark, tag);
    if (!code_points(value)) stop(mark, "this text has an escape (\\) that is not a letter");
    check_closed(mark);
    Node& node = add(mark, Node::Kind::kText);
    node.text = value;
    node.cut_short = cut_short(mark, value);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, tag, Node::Kind::kList);
  }
  void OnSequenceEnd() override { open_.pop_back(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, tag, Node::Kind::kMap);
  }
  void OnMapEnd() override { open_.pop_back(); }

 private:
  [[nodiscard]] std::string_view from(const YAML::Mark& mark) const {
    return text_.substr(std::min<std::size_t>(std::max(mark.pos, 0), text_.size()));
  }

  void refuse_tag(const YAML::Mark& mark, const std::string& tag) const {
    if (tag.size() > 1 || from(mark).starts_with('!')) {
      stop(mark, "tags (!name) are not allowed. Put text that begins with ! in quotes");
    }
  }

  /// yaml-cpp lets an unclosed quote swallow the rest of the file.
  void check_closed(const YAML::Mark& mark) const {
    const std::string_view rest = from(mark);
    if (!rest.starts_with('"') && !rest.starts_with('\'')) return;
    for (std::size_t i = 1; i < rest.size(); ++i) {
      const bool escape = rest[0] == '"' ? rest[i] == '\\' : rest.substr(i, 2) == "''";
      if (escape) {
        ++i;
      } else if (rest[i] == rest[0]) {
        return;
      }
    }
    stop(mark, "this quote is never closed");
  }

  /// A # and then a number or a single letter.
  [[nodiscard]] bool cut_short(const YAML::Mark& mark, const std::string& value) const {
    std::string_view rest = from(mark);
    if (!rest.starts_with(value)) return false;
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t", value.size()), rest.size()));
    const std::string after = std::string(rest.substr(0, 3)) + "   ";
    const auto letter = [&after](std::size_t i) { return static_cast<unsigned char>(after[i]); };
    return after[0] == '#' && (std::isdigit(letter(1)) != 0 ||
                               (std::isalpha(letter(1)) != 0 && std::isspace(letter(2)) != 0));
  }

  Node& add(const YAML::Mark& mark, Node::Kind kind) {
    if (++values_ > kMostValues)
      stop(mark, fmt::format("there are more than {} values", kMostValues));
    Node& node = open_.empty() ? root_ : open_.back()->children.emplace_back();
    node.kind = kind;
    node.line = mark.line + 1;
    return node;
  }

  void open(const YAML::Mark& mark, const std::string& tag, Node::Kind kind) {
    if (tag.size() > 1) refuse_tag(mark, tag);
    if (open_.size() >= kDeepest)
      stop(mark, fmt::format("this is nested more than {} deep", kDeepest));
    open_.push_back(&add(mark, kind));
  }

  std::string_view text_;
  Node root_;
  std::vector<Node*> open_;
  std::ptrdiff_t values_ = 0;
};

/// yaml-cpp refuses the way JSON writes letters beyond U+FFFF, so they are spelt out for it.
std::string join_surrogates(std::string_view text) {
  const auto unit_at = [text](std::size_t at) {
    unsigned unit = 0;
    const std::string_view escape = text.substr(std::min(at, text.size()), 6);
    if (escape.size() == 6 && escape.starts_with("\\u")) {
      std::from_chars(&escape[2], escape.end(), unit, 16);
    }
    return unit;
  };
  std::string joined;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const unsigned high = text[i] == '\\' ? unit_at(i) - 0xd800 : ~0U;
    if (const unsigned low = high < 0x400 ? unit_at(i + 6) - 0xdc00 : ~0U; low < 0x400) {
      joined += to_utf8(std::u32string(1, 0x10000 + (high * 0x400) + low));
      i += 11;
    } else if (text.substr(i, 2) == "\\\\") {
      joined += text.substr(i++, 2);
    } else {
      joined += text[i];
    }
  }
  return joined;
}

/// JSON may be indented with tabs, which become spaces. In YAML they are a fault.
void check_lines(std::string& text, Faults& faults) {
  const auto first = text.find_first_not_of(" \t\n");
  const bool json = first != std::string::npos && text[first] == '{';
  int line = 1;
  for (std::size_t start = 0; start < text.size() && faults.size() < kMostFaults; ++line) {
    const auto end = std::min(text.find('\n', start), text.size());
    const std::string_view row = std::string_view(text).substr(start, end - start);
    const auto indent = std::min(row.find_first_not_of(" \t"), row.size());
    if (row.starts_with("```"))
      faults.push_back({line, "``` belongs to Markdown. Delete this line"});
    if (row.substr(0, indent).find('\t') != std::string_view::npos) {
      if (!json && indent < row.size() && row[indent] != '#') {
        faults.push_back({line, "this line is indented with a tab. Use spaces"});
      }
      text.replace(start, indent, indent, ' ');
    }
    start = end + 1;
  }
}

std::optional<Node> parse(const std::string& text, Faults& faults) {
  std::istringstream stream(text);
  TreeBuilder builder(text);
  try {
    YAML::Parser parser(stream);
    parser.HandleNextDocument(builder);
    Node root = builder.take();
    if (!parser.HandleNextDocument(builder)) return root;
    const Node second = builder.take();
    if (second.kind == Node::Kind::kEmpty && !parser.HandleNextDocument(builder)) return root;
    faults.push_back({second.line,
                      "a second document begins here. Look for a stray --- or comma, "
                      "or a line indented less than the first"});
  } catch (const YAML::Exception& error) {
    const bool ours = dynamic_cast<const YAML::ParserException*>(&error) == nullptr;
    const std::string said = code_points(error.msg) ? error.msg : "unknown escape";
    faults.push_back(
        {std::max(0, error.mark.line + 1),
         ours ? said
              : fmt::format("this is not YAML ({}). Check the indentation and brackets, "
                            "and put text with a colon in quotes",
                            said)});
  }
  return std::nullopt;
}

}  // namespace

std::optional<Node> read_yaml(std::string_view bytes, Faults& faults) {
  if (bytes.size() > kLargestFile) {
    faults.push_back({0, "the file is larger than 1 MB"});
    return std::nullopt;
  }
  const std::size_t before = faults.size();
  std::string text = join_surrogates(decode(bytes, faults));
  check_lines(text, faults);
  // yaml-cpp may scan a whole bracket before it tells of the first value in it.
  const auto opens_a_value = [](char c) { return c == ',' || c == '[' || c == '{' || c == ':'; };
  if (std::ranges::count_if(text, opens_a_value) > 2 * kMostValues) {
    faults.push_back({0, fmt::format("there are more than {} values", kMostValues)});
  }
  if (faults.size() > before) return std::nullopt;
  return parse(text, faults);
}

}  // namespace halfbound::scenario

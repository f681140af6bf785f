#include "server/archive/annotations.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "server/accounts/typed.hpp"

namespace halfbound::server {
namespace {

constexpr std::size_t kLongestComment = 1000;
constexpr int kMostArrows = 20;

}  // namespace

Pinboard::Pinboard(Steps steps) : last_step(std::ranges::count_if(steps, is_public)) {
  const pb::Terrain& terrain = steps.front().events(0).event().game_began().scenario().terrain();
  width = terrain.width();
  depth = terrain.depth();
}

AnnotationRow Pinboard::row_for(const pb::Annotation& annotation) const {
  check_id(annotation.id(), "A comment's id");
  if (annotation.step() < 1 || annotation.step() > last_step)
    throw malformed(fmt::format("That battle has steps 1 to {}.", last_step));
  if (annotation.arrows_size() > kMostArrows)
    throw malformed(fmt::format("A comment may have {} arrows.", kMostArrows));
  for (const pb::Arrow& arrow : annotation.arrows()) {
    for (const pb::Point& end : {arrow.from(), arrow.to()}) {
      if (std::min(end.x(), end.y()) < 0 || end.x() > width || end.y() > depth)
        throw malformed("An arrow must begin and end on the table.");
    }
  }
  pb::Annotation only_arrows;
  *only_arrows.mutable_arrows() = annotation.arrows();
  AnnotationRow row{.id = annotation.id(),
                    .step = annotation.step(),
                    .bookmark = annotation.bookmark(),
                    .text = tidy_lines(annotation.text(), kLongestComment, "comment"),
                    .arrows = only_arrows.SerializeAsString()};
  if (row.text.empty() && row.arrows.empty() && !row.bookmark)
    throw malformed("Write something, or draw an arrow.");
  return row;
}

void require_saved(persistence::Saved saved, const AnnotationRow& row) {
  using persistence::Saved;
  if (saved == Saved::kNoGame) throw no_such_game();
  if (saved == Saved::kAnothers) throw forbidden("That is someone else's to change.");
  if (saved == Saved::kYes) return;
  throw Refused(pb::REFUSAL_CODE_LIMIT,
                row.bookmark ? fmt::format("You may have {} bookmarks in a battle.", kMostBookmarks)
                             : fmt::format("A battle may have {} comments.", kMostComments));
}

bool may_delete(const AnnotationRow& annotation, const GameRow& game, const Account& user) {
  const std::string& writer = annotation.writer.id;
  return user.administrator || (writer.empty() ? is_keeper(game, user.id) : writer == user.id);
}

pb::Annotations annotations_message(const std::vector<AnnotationRow>& rows, const GameRow& game,
                                    const Account& reader) {
  pb::Annotations all;
  for (const AnnotationRow& row : rows) {
    pb::Annotation& annotation = *all.add_annotations();
    // Damaged arrows must not hide the words.
    if (!annotation.ParseFromString(row.arrows)) annotation.Clear();
    annotation.set_id(row.id);
    annotation.set_step(row.step);
    annotation.set_text(row.text);
    annotation.set_bookmark(row.bookmark);
    *annotation.mutable_writer() = message_of(row.writer);
    annotation.set_written_ms(row.written_ms);
    annotation.set_may_delete(may_delete(row, game, reader));
  }
  return all;
}

}  // namespace halfbound::server

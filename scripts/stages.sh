# shellcheck shell=bash
# What ./run does, from the root of the tree.

jobs=$(getconf _NPROCESSORS_ONLN)
# One compiler can take 1.5 GB, and a rented machine may have more cores than memory for them.
if [[ -r /proc/meminfo ]]; then
  jobs=$(awk -v cores="$jobs" '/^MemTotal/ { n = int($2 / 1500000); print (n < 1 ? 1 : n < cores ? n : cores) }' /proc/meminfo)
fi

# ccache then runs no preprocessor of its own, and takes precompiled headers.
export CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros
export NINJA_STATUS='[%f of %t, %p] '

# stage NAME COMMAND...
stage() {
  local name=$1 began=$SECONDS
  shift
  echo "== $name"
  "$@"
  echo "== $name took $((SECONDS - began)) s"
}

build_client() {
  local built=clients/web/dist/index.html
  if [[ ! -f $built || -n $(find clients/web docs proto package-lock.json -type f \
    -newer "$built" -not -path '*/dist/*' -not -path '*/gen/*' -not -path '*/node_modules/*') ]]; then
    npm run --silent build
  fi
}

# configure FOLDER CMAKE-FLAGS...
configure() {
  local folder=$1
  shift
  cmake -S . -B "$folder" -G Ninja --log-level=WARNING \
    -DCMAKE_CXX_COMPILER_LAUNCHER="$(command -v ccache || true)" \
    -DHALFBOUND_WERROR="${HALFBOUND_WERROR:-OFF}" "$@"
}

# build FOLDER CMAKE-FLAGS...
build() {
  configure "$@"
  cmake --build "$1" --parallel "$jobs"
}

# build_sanitized FOLDER SANITIZERS
build_sanitized() {
  build "$1" -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-Og -g1" -DHALFBOUND_TESTS=ON \
    -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold -DHALFBOUND_SANITIZE="$2"
}

# run_ctest FOLDER CTEST-FLAGS... Two tests to a core, since half their time goes on waiting.
run_ctest() {
  local folder=$1
  shift
  ctest --test-dir "$folder" --parallel "$((2 * jobs))" --output-on-failure --no-tests=error "$@"
}

build_client_and_wait() {
  install_node_modules
  build_client
  [[ -e build/halfbound ]] || echo "The client is built. The protocol takes about a minute more."
  wait
}

build_release() {
  [[ -e build/halfbound ]] || echo "The first build takes about five minutes on two cores. Later starts take seconds."
  stage "1 of 3: install" install_for_build
  configure build -DCMAKE_BUILD_TYPE=Release -DHALFBOUND_TESTS=OFF
  # The client leaves a core idle. A fault here is met again, and shown, in the third stage.
  cmake --build build --parallel "$jobs" --target halfbound_proto halfbound_persistence >/dev/null 2>&1 &
  trap wait EXIT
  stage "2 of 3: build the client, and the protocol" build_client_and_wait
  stage "3 of 3: build the server" cmake --build build --parallel "$jobs"
}

build_package() {
  stage "install the packaging tools" install_for_packaging
  build_release
  stage "make build/halfbound.deb" cpack --config build/CPackConfig.cmake -B build
  stage "make the bundle" packaging/bundle/make.sh build "$(dpkg --print-architecture)"
}

build_arm64_bundle() {
  stage "install the packaging tools" install_for_packaging
  stage "install the cross compiler" install_for_arm64
  stage "build the client" build_client
  stage "build for arm64" build build/arm64 -DCMAKE_BUILD_TYPE=Release --toolchain cmake/arm64.cmake
  stage "make the bundle" packaging/bundle/make.sh build/arm64 arm64
}

# The quickest tests come first, and each build waits until a test needs it.
run_tests() {
  stage "install the test tools" install_for_tests
  stage "client tests" npm run --silent test:unit
  stage "build the client" build_client
  stage "build with sanitizers" build_sanitized build/asan address,undefined
  stage "rules, storage and server tests" run_ctest build/asan --label-exclude long
  configure build -DCMAKE_BUILD_TYPE=Release -DHALFBOUND_TESTS=ON
  stage "build the release" cmake --build build --parallel "$jobs" \
    --target halfbound halfbound-test-server halfbound-bench
  stage "browser tests" run_browser_tests test:browser
  has_browsers_as_snaps || run_engine_tests
}

run_engine_tests() {
  stage "install Firefox and WebKit" install_for_engines
  stage "Firefox and WebKit tests" run_browser_tests test:engines
}

# run_browser_tests NPM-SCRIPT, against the release build.
run_browser_tests() {
  HALFBOUND_BINARY="$PWD/build/halfbound" HALFBOUND_TEST_SERVER="$PWD/build/halfbound-test-server" \
    npm run --silent "$1"
}

# build_quickly TARGET. No optimiser and no sanitizer, for the shortest way from an edit to a test.
build_quickly() {
  [[ -f clients/web/dist/index.html ]] || build_client
  [[ -f build/dev/build.ninja ]] || configure build/dev -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-O0 \
    -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold -DHALFBOUND_TESTS=ON
  cmake --build build/dev --parallel "$jobs" --target "$1"
}

# run_part_of_the_tests rules|server|client|browser [PATTERN]
run_part_of_the_tests() {
  # Catch2 takes a comma for "or", and a tag only before a name.
  local named=${2:+~[long]*${2//,/\\,}*} must_match=()
  install_for_tests
  # Catch2 3 fails by itself when nothing matches, and refuses this flag.
  [[ ! -e /usr/include/catch2/catch.hpp ]] || must_match=(--warn NoTests)
  case $1 in
    rules)
      build_quickly halfbound-rule-tests
      build/dev/halfbound-rule-tests "${must_match[@]}" "${named:-~[long]}"
      ;;
    server)
      build_quickly halfbound-tests
      build/dev/halfbound-tests "${must_match[@]}" "${named:-[server]~[long],[persistence]~[long]}"
      ;;
    client) npm run --silent test:unit -- "${@:2}" ;;
    browser)
      build_client
      build_quickly halfbound-test-server
      HALFBOUND_TEST_SERVER="$PWD/build/dev/halfbound-test-server" npm run --silent test:browser -- "${@:2}"
      ;;
  esac
}

# run_dev FLAGS... Vite serves the client with hot reload, and passes all else to a real server.
run_dev() {
  local ready
  install_for_tests
  build_quickly halfbound
  exec 3< <(exec build/dev/halfbound serve --db build/dev/club.db --listen 127.0.0.1:0 --no-backups "$@")
  # shellcheck disable=SC2064 # The id is wanted as it is now.
  trap "kill $! 2>/dev/null" EXIT
  read -r ready <&3
  cat <&3 &
  HALFBOUND_SERVER=$(grep -o 'http://127[0-9.:]*' <<<"$ready") npm run --silent dev
}

run_long_tests() {
  stage "build the long tests" build build -DCMAKE_BUILD_TYPE=Release -DHALFBOUND_TESTS=ON
  stage "long tests" run_ctest build --label-regex long
  stage "long browser tests" run_browser_tests test:browser:long
  stage "build for TSan" build_sanitized build/tsan thread
  stage "storage and server tests under TSan" run_ctest build/tsan --label-regex threads
  run_newest_tests
  run_packaging_tests
  run_fuzzers
}

run_newest_tests() {
  local tools=$PWD/build/newest-tools
  stage "install the newest tools" install_newest "$tools"
  stage "build the client" build_client
  PATH=$tools/bin:$PATH stage "build with the newest tools" build build/newest -DHALFBOUND_TESTS=ON \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER="$tools/bin/g++" -DCMAKE_PREFIX_PATH="$tools"
  stage "tests with the newest tools" run_ctest build/newest --label-exclude long
}

run_packaging_tests() {
  local as_root=() bundle
  [[ $EUID -eq 0 ]] || as_root=(sudo env "PATH=$PATH:/usr/sbin")
  rm -f build/halfbound-*-linux-*.tar.gz
  build_package
  bundle=$(echo build/halfbound-*-linux-*.tar.gz)
  build_arm64_bundle
  stage "install the container tools" install_for_containers
  stage "the package, in a fresh Debian" "${as_root[@]}" tests/packaging/package_test.sh build/halfbound.deb "$bundle"
  stage "the bundles, in bare Debians" "${as_root[@]}" tests/packaging/bundle_test.sh build/halfbound-*-linux-*.tar.gz
  stage "./run and its tests, in a fresh Debian 13" "${as_root[@]}" tests/packaging/source_test.sh trixie
  stage "the image" "${as_root[@]}" tests/packaging/image_test.sh
}

# fuzz TARGET. Its corpus is kept for the next run, with its log and whatever it finds beside it.
fuzz() {
  local corpus=build/fuzz/corpus/$1 longest=16000 status=0
  [[ $1 != record ]] || longest=120000
  mkdir -p "$corpus"
  # Its server syncs to memory, and is stopped by SIGTERM.
  TMPDIR=/dev/shm build/fuzz/halfbound-fuzz "--target=$1" "$corpus" "-max_total_time=${FUZZ_SECONDS:-600}" \
    "-max_len=$longest" -len_control=0 -timeout=20 -handle_term=0 "-artifact_prefix=$corpus-" \
    >"$corpus.log" 2>&1 || status=$?
  echo "$1: $(tail -n "$((status == 0 ? 3 : 60))" "$corpus.log")"
  return "$status"
}

# run_fuzzers TARGETS...
run_fuzzers() {
  [[ $# -gt 0 ]] || set -- binary json scenario campaign record
  stage "install the fuzzer" install_for_fuzzing
  stage "build the client" build_client
  # Clang finds something deprecated in libstdc++ 12's own stable_sort.
  configure build/fuzz -DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_BUILD_TYPE=None -DHALFBOUND_TESTS=ON \
    -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -Wno-deprecated-declarations" \
    -DHALFBOUND_SANITIZE=address,undefined,fuzzer-no-link
  stage "build for fuzzing" cmake --build build/fuzz --parallel "$jobs" --target halfbound-fuzz
  export -f fuzz
  # shellcheck disable=SC2016 # It is for the inner shell.
  printf '%s\n' "$@" | stage "fuzz" xargs -n 1 -P "$jobs" bash -c 'fuzz "$0"'
}

# run_bench load|scale|bot|expert|analyst|pick-up|archive|client ARGUMENTS...
run_bench() {
  local targets=("halfbound-$1-bench") command=("build/halfbound-$1-bench")
  if [[ $1 == load ]]; then targets=(halfbound halfbound-bench) command=(bench/load.sh build); fi
  if [[ $1 == client ]]; then targets=(halfbound-test-server) command=(npm run --silent bench:client); fi
  stage "install the test tools" install_for_tests
  stage "build the client" build_client
  configure build -DCMAKE_BUILD_TYPE=Release -DHALFBOUND_TESTS=ON
  stage "build the benchmark" cmake --build build --parallel "$jobs" --target "${targets[@]}"
  HALFBOUND_TEST_SERVER="$PWD/build/halfbound-test-server" stage "measure" "${command[@]}" "${@:2}"
}

run_fit() {
  stage "install the test tools" install_for_tests
  stage "build the client" build_client
  configure build -DCMAKE_BUILD_TYPE=Release -DHALFBOUND_TESTS=ON
  stage "build the fitter" cmake --build build --parallel "$jobs" --target halfbound-fit
  stage "play and fit" build/halfbound-fit
}

# Those in git, or about to be, that match the patterns. Separated by NUL.
sources() { git ls-files -z --cached --others --exclude-standard "$@"; }

check_format() { sources '*.cpp' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror; }

check_scripts() { sources run .ci/run '*.sh' 'packaging/debian/p*' | xargs -0 shellcheck --external-sources; }

# tidy_batch FILE. A batch that has passed is not linted again until its preprocessed text, its
# flags or the linter's own settings change.
tidy_batch() {
  local passed=${XDG_CACHE_HOME:-$HOME/.cache}/halfbound/clang-tidy compile key
  compile=$(grep -F -- "-c $1\"" build/lint/compile_commands.json)
  compile=$(node -p "JSON.parse('{' + process.argv[1].replace(/,$/, '}')).command" "$compile")
  key=$({
    clang-tidy-22 --version && cat .clang-tidy && echo "$compile" && eval "${compile% -o *} -E -fdirectives-only \"\$1\""
  } | sha256sum | cut -d' ' -f1)
  [[ ! -e $passed/$key ]] || return 0
  clang-tidy-22 -p build/lint --config-file .clang-tidy --quiet "$1" 2>&1 |
    sed -E '/^[0-9]+ warnings? generated\.$/d'
  mkdir -p "$passed" && touch "$passed/$key"
}

check_cpp() {
  rm -rf build/lint
  configure build/lint -DHALFBOUND_TESTS=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
  cmake --build build/lint --target halfbound_proto_sources
  export -f tidy_batch
  # Every file of ours is in one of the build's batches.
  # shellcheck disable=SC2016 # It is for the inner shell.
  find "$PWD/build/lint" -name 'unity_*.cxx' -not -path '*/lint/proto/*' -print0 |
    xargs -0 -n 1 -P "$jobs" bash -euo pipefail -c 'tidy_batch "$0"'
}

# The protocol must still serve what was written for the last release. After a release, renew the
# image of it with: npx buf build proto --exclude-source-info -o tests/fixtures/protocol.binpb
check_protocol() {
  npx --no-install buf breaking proto --against tests/fixtures/protocol.binpb
}

run_lint() {
  stage "install the linters" install_for_lint
  stage "build the client" build_client
  stage "clang-format" check_format
  stage "shellcheck" check_scripts
  stage "Biome, buf and tsc" npm run --silent lint
  stage "buf breaking" check_protocol
  stage "clang-tidy" check_cpp
}

run_format() {
  install_for_lint
  sources '*.cpp' '*.hpp' | xargs -0 clang-format-19 -i
  npx --no-install buf format proto --write
  npm run --silent format
}

#!/usr/bin/env bash
# Compares the CPU that builds of the server take for an order, with 100 games flat out. Each has
# its own load, and they take short turns, so that a change in the machine's speed falls on all.
# usage: bench/compare.sh LOAD-GENERATOR SERVER...
set -euo pipefail
[[ $# -ge 3 ]] || { echo "usage: $0 LOAD-GENERATOR SERVER SERVER..." >&2 && exit 2; }
generator=$1
shift
builds=("$@") servers=() loads=()
folder=$(mktemp -d)
trap 'clean_up' EXIT

clean_up() {
  kill "${loads[@]}" "${servers[@]}" 2>/dev/null || true
  kill -CONT "${loads[@]}" 2>/dev/null || true
  wait
  rm -r "$folder"
}

for i in "${!builds[@]}"; do
  touch "$folder/$i.out"
  "${builds[i]}" serve --db "$folder/$i.db" --listen 127.0.0.1:0 --no-rate-limits >"$folder/$i.out" &
  servers+=($!)
  until grep -q ready "$folder/$i.out"; do sleep 0.2 && kill -0 "${servers[i]}"; done
  "$generator" --url "ws://$(sed -n '1s|.*//||p' "$folder/$i.out")/ws" --server-pid "${servers[i]}" \
    --json --games 100 --seconds $((15 * $#)) >"$folder/$i.json" &
  loads+=($!)
  sleep 1
  kill -STOP "${loads[i]}"
done

# Until the first is about to finish.
for ((end = SECONDS + 13 * $#; SECONDS < end; )); do
  for load in $(shuf -e "${loads[@]}"); do
    kill -CONT "$load"
    sleep 0.4
    kill -STOP "$load"
  done
done
sleep $((2 * $# + 1))

for i in "${!builds[@]}"; do
  kill -CONT "${loads[i]}"
  wait "${loads[i]}"
  echo "$(grep -oP '"server_cpu_us_per_order":\K[0-9.]+' "$folder/$i.json") µs  ${builds[i]}"
done

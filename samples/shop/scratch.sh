# shellcheck shell=bash
# Shared by the scripts beside it: makes a scratch git repository of the sample, and enters it.
# Their one argument is the covscope program, which is otherwise taken from PATH.
set -euo pipefail

sample=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
program=$(realpath "$(command -v "${1:-covscope}")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# The sample's red is on purpose, so it must not become an annotation of the CI job that runs it.
unset GITHUB_ACTIONS TF_BUILD
export GIT_CONFIG_GLOBAL=/dev/null

commit() {
  git add -A
  git -c user.name=Sample -c user.email=sample@example.invalid commit -q -m "$1"
}

say() {
  printf '\n== %s\n' "$1"
}

# expect CODE ARGUMENT...: runs covscope, and stops unless it exits with that code.
expect() {
  local wanted=$1 got=0
  shift
  printf '$ covscope %s\n' "$*"
  "$program" "$@" || got=$?
  if [ "$got" -ne "$wanted" ]; then
    echo "covscope exited with $got, not $wanted" >&2
    exit 1
  fi
}

# Stands in for `dotnet test` with a report that `record` saved, so that the sample needs no .NET.
collect() {
  mkdir -p out
  cp "$sample/reports/$1.cobertura.xml" out/coverage.cobertura.xml
}

# replace FILE SED-SCRIPT
replace() {
  sed "$2" "$1" >"$1.new"
  mv "$1.new" "$1"
}

admit_differ() {
  replace build/test.runsettings 's|</Include>|,[Differ]*</Include>|'
}

cp -R "$sample/repo" "$scratch/shop"
cd "$scratch/shop" || exit
git init -q -b main
commit "Open the shop"

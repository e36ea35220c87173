#!/usr/bin/env bash
# javascript.sh install | lint FILE... | format FILE...: the npm packages of tests/engines, and its linter.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"
cd "$root/tests/engines"

command -v npm >/dev/null || need_packages node
if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    npm ci --ignore-scripts --no-audit --no-fund
fi
case $1 in
    lint) exec node_modules/.bin/biome check --error-on-warnings "${@:2}" ;;
    format) exec node_modules/.bin/biome format --write "${@:2}" ;;
    install) ;;
    *) exit 2 ;;
esac

#!/usr/bin/env bash
# javascript.sh install | lint FILE... | format FILE... | lint-types | format-types | lint-web: the npm packages of
# tests/engines, its linter, the declarations that tsc writes from the JavaScript player's JSDoc, and tsc's check
# of the editor's page and its tests.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"
cd "$root/tests/engines"

command -v npm >/dev/null || need_packages node
# Linters start side by side, and one of them installs.
{
    flock 9
    if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
        npm ci --ignore-scripts --no-audit --no-fund
    fi
} 9<package.json
player=$root/integrations/javascript
case $1 in
    lint) exec node_modules/.bin/biome check --error-on-warnings "${@:2}" ;;
    format) exec node_modules/.bin/biome format --write "${@:2}" ;;
    lint-types)
        types=$(mktemp -d)
        trap 'rm -r "$types"' EXIT
        node_modules/.bin/tsc --project "$player" --outDir "$types"
        diff -r "$player/types" "$types" || { echo "./dev format writes these again"; exit 1; }
        ;;
    format-types) exec node_modules/.bin/tsc --project "$player" ;;
    lint-web)
        for project in app/platform/web/tsconfig{,.worker}.json tests/web/tsconfig.json; do
            node_modules/.bin/tsc --project "$root/$project"
        done
        ;;
    install) ;;
    *) exit 2 ;;
esac

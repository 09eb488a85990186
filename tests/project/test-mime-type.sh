#!/usr/bin/env bash
# SPDX-License-Identifier: MIT
#
# Usage: test-mime-type.sh MIME_FILE BUILD
# The desktop knows a build by its name or by its contents, and leaves other JSON alone.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work

install -D "$1" "$work/mime/packages/saberplan.xml"
update-mime-database "$work/mime"

expect_type() {
  gio info --attributes=standard::content-type "$work/$1" | grep -x "  standard::content-type: $2"
}

cp "$2" "$work/duelist.saberplan.json"
cp "$2" "$work/duelist"
echo '{"format": "other"}' >"$work/other.json"
expect_type duelist.saberplan.json application/x-saberplan-build
expect_type duelist application/x-saberplan-build
expect_type other.json application/json

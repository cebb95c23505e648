#!/usr/bin/env bash
# Builds the Debian package into build/.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

notes=$root/build/release/debian/usr/share
day=$(git log -1 --format=%cD 2>/dev/null || date --rfc-email)

# A page's text is the manual's, with links as plain words.
write_man_page() {
  {
    printf '# NAME\n\n%s - %s\n\n# DESCRIPTION\n' "$1" "$2"
    sed -E '1d; s/\[([^]]+)\]\([^)]+\)/\1/g'
    printf '\n# SEE ALSO\n\n%s(1), and the manual in /usr/share/sightline/manual\n' "$3"
  } | lowdown -s -tman -M title="$1" -M section=1 -M source="Sightline $(version)" -M date="$(date -I -d "$day")" |
    gzip -9n >"$notes/man/man1/$1.1.gz"
}

build_for_linux
rm -rf "$notes"
mkdir -p "$notes/man/man1" "$notes/doc/sightline"
# A table is too wide for a terminal, so each row becomes a paragraph.
# shellcheck disable=SC2016 # The backticks are Markdown's.
sed -E '/^\| Command|^\|---/d; s/^\| (`[^ ].*`) \| (.*) \|$/\1\n: \2\n/; s/\\\|/|/g' docs/command-line.md |
  write_man_page sightline-cli "make, check, export and audit camera rigs" sightline
{
  sed '/^!\[/,$d' docs/editor.md
  sed -n '/^## Video/,/^## /{/^## /!p}' docs/showing.md
} | write_man_page sightline "editor for game cameras" sightline-cli
gzip -9n <CHANGELOG.md >"$notes/doc/sightline/NEWS.gz"
# The format asks for an address, which may be empty.
contact=$(sed -n 's/^CPACK_PACKAGE_CONTACT:STRING=//p' build/release/CMakeCache.txt)
[[ $contact == *'>' ]] || contact+=' <>'
gzip -9n >"$notes/doc/sightline/changelog.gz" <<TEXT
sightline ($(version)) unstable; urgency=medium

  * NEWS.gz has what has changed, and each step of an upgrade.

 -- $contact  $day
TEXT
cpack --config build/release/CPackConfig.cmake -B build

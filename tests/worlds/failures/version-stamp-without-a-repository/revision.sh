[ -z "$TARBALL" ] || exit 128
echo 3f9c2ab

# Run this after the tests, even if they failed, in a clone with all its history. Keep .covscope from one run to the next.
# Set COVSCOPE_URL to the address of covscope's .tar.gz.
tools=$(mktemp -d)
curl -fsSL "${COVSCOPE_URL:?}" | tar -xz --strip-components=1 -C "$tools"
"$tools/bin/covscope" ci --output html=covscope.html

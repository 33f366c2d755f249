name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  programs:
    runs-on: ubuntu-24.04
    container:
      image: buildpack-deps:bookworm-scm
      # The test of the static program mounts an empty root.
      options: --privileged
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
      # The checkout belongs to the runner's user, and the container runs as root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: The tag names this version
        run: grep -q "^project(covscope VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: tests/packaging/run static arm64 windows packages
      - run: cp build/release/packages/*.deb build/packages
      - uses: actions/upload-artifact@v6
        with:
          name: programs
          path: build/packages

  # No file of the release comes from this job, so the release does not wait for it.
  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: tests/packaging/run macos

  release:
    needs: programs
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: programs
          path: build/packages
      - run: tests/packaging/run dotnet npm
      - name: Publish, with checksums
        working-directory: build/packages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum -- * >"$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See docs/changelog.md." ./* "$RUNNER_TEMP/SHA256SUMS"

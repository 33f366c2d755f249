#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace covscope::sources {

/// What a path says of a file, by conventions that hold across ecosystems.
struct Place {
    enum class Kind { test, fixture, benchmark, sample, docs, script, vendored, generated };

    Kind kind;
    /// Reads on after "it is": "in the test folder 'tests'".
    std::string reason;
};

/// By the outermost folder on the path whose name says so, in any letter case; a fixture folder wins.
/// `script` is only a top-level folder for build tools, or a hidden one. A name that products use too, such as
/// `templates`, says nothing below a product folder such as `src`, and no name does in a JVM package.
std::optional<Place> place_of_folder(std::string_view folder);

/// By the file's folder, else by its name: `*_test.go`, `*.spec.ts`, `setup.py`, `vite.config.ts`, `*.pb.cc`.
/// Folders that are too weak a sign to exempt a whole component count here too: `Shop.Tests`, `web/scripts`.
std::optional<Place> place_of_file(std::string_view path);

}  // namespace covscope::sources

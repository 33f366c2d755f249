#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "covscope/base/error.hpp"
#include "manifests/msbuild/files.hpp"

namespace covscope::manifests::msbuild {

constexpr int deepest_expression = 64;
constexpr std::size_t longest_value = std::size_t{1} << 20;

/// The property that holds `Linux`, `Windows` or `OSX`. Its name is invalid in MSBuild, so no project can use it.
constexpr std::string_view host_property = "(host)";

/// The properties and files that an expression can read.
struct Context {
    /// The value of a property, by its name in any letter case.
    std::function<std::string(std::string_view name)> property;
    Files& files;
    /// The location to give in errors.
    Location where;
};

/// Replaces each `$(...)` with its value. An expression that cannot be evaluated without a build stays as `$(...)`, and
/// `%XX` stays escaped. Throws Error past `deepest_expression` or `longest_value`.
std::string expand(std::string_view text, const Context& context);

/// Whether an expanded text has no unknown part.
bool is_known(std::string_view value);

/// The index of the parenthesis that closes the one at `open`, skipping quoted text; npos if there is none.
std::size_t closing_parenthesis(std::string_view text, std::size_t open);

/// Throws Error when `depth` passes `deepest_expression`.
void check_nesting(int depth, const Context& context);
/// Throws Error when `size` passes `longest_value`.
void check_size(std::size_t size, const Context& context);

}  // namespace covscope::manifests::msbuild

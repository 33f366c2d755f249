#pragma once

#include <string_view>

#include "sources/atoms.hpp"
#include "sources/grammar.hpp"
#include "sources/outline.hpp"

// These functions add facts about single lines to an outline. Patch coverage needs those facts. `Outline::statements`
// must already be filled in.
namespace covscope::sources {

/// Notes the lines that hold only braces, and those that hold the body of a lambda or one-line function.
void note_braces_and_bodies(const Atoms& atoms, Outline& outline);

/// Notes auto-properties, and the other declarations that some collectors list and others do not.
void note_declarations(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope, Outline& outline);

/// Notes the lines of code that an exclusion comment or pattern leaves out of coverage.
void note_excluded_lines(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope, Outline& outline);

/// Like `note_excluded_lines`, but for a language whose statements covscope does not parse. It also marks the excluded
/// lines as not code.
void drop_excluded_lines(const Atoms& nested_atoms, const Grammar& grammar, Outline& outline);

/// Notes the plain markup lines of a Razor, Vue or Svelte file: those that are outside its scripts and contain no
/// expression.
void note_plain_markup(std::string_view path, std::string_view text, Outline& outline);

}  // namespace covscope::sources

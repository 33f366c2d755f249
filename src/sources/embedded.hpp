#pragma once

#include <string_view>
#include <vector>

#include "sources/grammar.hpp"

namespace covscope::sources {

/// A contiguous part of a file that is code in one language, such as a `<script>` block.
struct Stretch {
    std::string_view text;
    const Grammar& grammar;
    BlockKind scope = BlockKind::file;
};

/// Whether the file is markup with embedded code: Razor, Vue or Svelte.
bool embeds_code(std::string_view path);
/// The scripts of a Vue or Svelte file, and the `@code` and `@functions` blocks of a Razor file.
std::vector<Stretch> embedded_code(std::string_view path, std::string_view text);

}  // namespace covscope::sources

#pragma once

#include <cstddef>
#include <optional>

#include "definitions/languages/names.hpp"
#include "definitions/outline.hpp"

namespace covscope::definitions {

/// What the attributes or annotations in front of a .NET or JVM method say about it.
class Attributes {
public:
    /// Reads the one attribute whose name starts here, and gives the index after it.
    std::size_t read_one(const TokenList& tokens, std::size_t index);
    /// Reads all the attributes in the square brackets that open here.
    void read_list(const TokenList& tokens, std::size_t open);
    /// Where the first attribute starts, or `otherwise` if there is none.
    std::size_t start(std::size_t otherwise) const { return start_.value_or(otherwise); }
    /// Moves what was read to the method.
    void give_to(Definition& method);

private:
    std::optional<std::size_t> start_;
    bool marked_ = false;
    Strings titles_;
};

}  // namespace covscope::definitions

#pragma once

#include <cstddef>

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
    /// Moves what was read to the method.
    void give_to(Definition& method);

private:
    bool marked_ = false;
    Strings titles_;
};

}  // namespace covscope::definitions

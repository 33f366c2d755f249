#pragma once

#include <string_view>

#include "base/text.hpp"

namespace covscope::shipping {

/// `Shop.APITests2` is shop, api and tests, and `shop-e2e` is shop and e2e.
Strings words_in_name(std::string_view name);

/// Tells a component's own words from the product's: the stem that most names share, and those of `product_name`.
/// In `SpeedTest.Cli` beside `SpeedTest.Web`, `test` says nothing.
class NameWords {
public:
    NameWords(const Strings& all_names, std::string_view product_name);

    /// The words of the name, less the product's.
    Strings own_words(std::string_view name) const;

private:
    Strings stem_;
    Strings product_words_;
};

}  // namespace covscope::shipping

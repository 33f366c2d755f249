#include "reports/lcov_functions.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "reports/function_records.hpp"

namespace covscope::reports {
namespace {

/// Returns the text up to the next comma, and removes it and the comma from `text`.
std::string_view take_field(std::string_view& text) {
    const std::string_view field = text.substr(0, text.find(','));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

long long take_number(std::string_view& text) {
    return to_integer(take_field(text)).value_or(0);
}

}  // namespace

void LcovFunctions::read(std::string_view record) {
    std::string_view value = record.substr(record.find(':') + 1);
    if (record.starts_with("FN:")) {
        add_function(value);
    } else if (record.starts_with("FNDA:")) {
        add_count(value);
    } else if (record.starts_with("FNL:")) {
        // The value is `index,first[,last]`.
        FunctionRecord& function = places_by_index_[take_number(value)];
        const long long first = take_number(value);
        place(function, first, take_number(value));
    } else if (record.starts_with("FNA:")) {
        // The value is `index,count,name`. There is one such record for each instantiation of the function.
        const FunctionRecord where = places_by_index_[take_number(value)];
        const bool ran = may_have_run(take_field(value));
        FunctionRecord& function = functions_.emplace_back(function_named(value));
        place(function, where.first, where.last);
        function.ran = ran;
    }
}

/// Reads the value of an `FN` record: `first,[last,]name`. The name may contain commas.
void LcovFunctions::add_function(std::string_view value) {
    const long long first = take_number(value);
    const bool has_last = contains(value, ",") && to_integer(value.substr(0, value.find(',')));
    const long long last = has_last ? take_number(value) : 0;
    // Skip the placeholder function that c8 writes for a file that was never loaded.
    if (value == "(empty-report)") {
        return;
    }
    by_name_hash_[std::hash<std::string_view>()(value)].functions.push_back(functions_.size());
    FunctionRecord& function = functions_.emplace_back(function_named(value));
    place(function, first, last);
    // Lambdas are matched to the source by line number, but coverlet reports each function one line too early, where
    // there may be a different lambda. So give its lambdas (named with `>b__`) the kind `other`.
    if (function.kind == FunctionKind::lambda && contains(value, ">b__")) {
        function.kind = FunctionKind::other;
    }
    // Assume that the function ran, until an `FNDA` record says otherwise.
    function.ran = true;
}

/// Reads the value of an `FNDA` record: `count,name`.
void LcovFunctions::add_count(std::string_view value) {
    const bool ran = may_have_run(take_field(value));
    const auto found = by_name_hash_.find(std::hash<std::string_view>()(value));
    if (found == by_name_hash_.end()) {
        return;
    }
    auto& [functions, counted] = found->second;
    FunctionRecord& function = functions_[functions[std::min(counted, functions.size() - 1)]];
    function.ran = ran || (counted >= functions.size() && function.ran);
    ++counted;
}

std::vector<FunctionRecord> LcovFunctions::take() {
    // Reset by replacing the whole object, which is faster than `clear`. A cleared map keeps the buckets of the largest
    // section, and would have to wipe them all again after every later section.
    return std::exchange(*this, {}).functions_;
}

}  // namespace covscope::reports

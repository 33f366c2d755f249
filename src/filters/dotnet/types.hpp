#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "filters/selection.hpp"
#include "model/tree.hpp"

namespace covscope::filters::dotnet {

struct DeclaredType {
    /// The full name with its namespace. A generic type is spelt as in .NET metadata, such as Shop.Cache`1.
    std::string name;
    /// The short names of the type's attributes, such as `Obsolete`.
    Strings attributes;
    Strings methods;
};

/// The top-level types of C# sources, for filters on type names. Each file is read once, when first asked about.
class TypeIndex {
public:
    using NameTest = std::function<bool(const std::string& full_name)>;

    explicit TypeIndex(Tree tree) : tree_(std::move(tree)) {}

    const std::vector<DeclaredType>& types_in(const std::string& source);
    /// Whether an include may match some type in the file. Always true for F# and Visual Basic, whose types are not
    /// read.
    bool any_may_match(const PatternSubject& subject, const NameTest& test);
    /// Whether an exclusion certainly matches every type in the file or, if the subject is a function, that function's
    /// type.
    bool all_match(const PatternSubject& subject, const NameTest& test);
    /// The longest common prefix of the names of the types in these files.
    std::string common_prefix(const Strings& sources);

private:
    Strings type_names_of(const PatternSubject& subject);

    Tree tree_;
    std::unordered_map<std::string, std::vector<DeclaredType>> types_;
};

}  // namespace covscope::filters::dotnet

#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "io/documents.hpp"

// A parsed document is several times the size of its text, so long lists are parsed a part at a time.
namespace covscope::results {

/// Whole elements that follow each other in one child of the root.
struct XmlBatch {
    std::string_view parent;
    std::string_view text;
    /// How many lines of the file come before its first.
    int lines_before = 0;
};

struct SplitXml {
    std::vector<XmlBatch> batches;
    /// The document without the batches, with every line in its place. What cannot be split is left here.
    std::string rest;
};

/// Takes the content out of the root's children of these names. The batches point into `text`.
SplitXml split_xml(std::string_view text, Words parents);

/// Calls `read` with an element whose children are the batch's. Throws Error with the line in the file.
void read_batch(const std::string& path, const XmlBatch& batch, const std::function<void(const io::XmlElement&)>& read);

}  // namespace covscope::results

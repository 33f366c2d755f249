#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "io/documents.hpp"

// A parsed document is several times the size of its text, so long lists are parsed a part at a time.
namespace covscope::results {

/// The text of some consecutive, complete elements that all have the same parent. That parent is a child of the root.
struct XmlBatch {
    std::string_view parent;
    std::string_view text;
    /// How many lines of the file come before the batch's first line.
    int lines_before = 0;
};

struct SplitXml {
    std::vector<XmlBatch> batches;
    /// The text of the document outside the batches. Each batch is replaced by as many line breaks as it had, so that
    /// line numbers stay right. Content that cannot be split stays here too.
    std::string rest;
};

/// For each child of the root whose name is in `parents`, splits its content into batches. The batches point into
/// `text`.
SplitXml split_xml(std::string_view text, Words parents);

/// Parses the batch, and calls `read` with a wrapper element that contains the batch's elements. If an Error is thrown,
/// its line number is adjusted to refer to the whole file.
void read_batch(const std::string& path, const XmlBatch& batch, const std::function<void(const io::XmlElement&)>& read);

}  // namespace covscope::results

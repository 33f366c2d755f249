#include "base/md5.hpp"

#include <boost/uuid/detail/md5.hpp>

namespace covscope {

std::uint32_t md5_start_of(std::string_view text) {
    boost::uuids::detail::md5 hash;
    hash.process_bytes(text.data(), text.size());
    boost::uuids::detail::md5::digest_type digest;
    hash.get_digest(digest);
    // Boost's digest type is four 32-bit words before version 1.86, and sixteen bytes from then on. The loop handles
    // both.
    std::uint64_t start = 0;
    for (std::size_t part = 0; part * sizeof digest[0] < sizeof(std::uint32_t); ++part) {
        start = start << (8 * sizeof digest[0]) | digest[part];
    }
    return static_cast<std::uint32_t>(start);
}

}  // namespace covscope

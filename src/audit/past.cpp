#include "audit/past.hpp"

namespace covscope::audit {

Past::Past(const BaseRevision& base, Revision& now) {
    const Tree tree = base.tree();
    revision_ = Revision::at_base(tree, now, config_in(tree, base.config_path));
}

}  // namespace covscope::audit

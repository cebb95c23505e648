#include "rig/tags.h"

#include "rig/problems.h"

#include <algorithm>

namespace sightline::core {

TagTable::TagTable(const Names& names) {
    for (const std::string& name : names) {
        if (bit(name) != 0) {
            continue;
        }
        overflowed_ = custom_.size() == mostCustomTags;
        if (overflowed_) {
            return;
        }
        custom_.push_back(lowerCase(name));
    }
}

Tags TagTable::bit(std::string_view name) const {
    const std::string wanted = lowerCase(name);
    const auto* standard = std::find(standardTags.begin(), standardTags.end(), wanted);
    if (standard != standardTags.end()) {
        return Tags{1} << static_cast<std::size_t>(standard - standardTags.begin());
    }
    const auto custom = std::find(custom_.begin(), custom_.end(), wanted);
    if (custom != custom_.end()) {
        return Tags{1} << (firstCustomBit + static_cast<std::size_t>(custom - custom_.begin()));
    }
    return 0;
}

Tags TagTable::bits(const Names& names) const {
    Tags all = 0;
    for (const std::string& name : names) {
        all |= bit(name);
    }
    return all;
}

} // namespace sightline::core

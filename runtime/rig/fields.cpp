#include "rig/fields.h"

#include "rig/problems.h"

namespace sightline::core {

Field Field::range(double least, double most, const char* inUnit) const {
    Field result = *this;
    result.min = least;
    result.max = most;
    result.unit = inUnit;
    return result;
}

Field Field::metres() const {
    return range(-worldLimit, worldLimit, "m");
}

Field Field::naming(Refers what) const {
    Field result = *this;
    result.refers = what;
    return result;
}

Field Field::alwaysWritten() const {
    Field result = *this;
    result.always = true;
    return result;
}

Field Field::notExported() const {
    Field result = *this;
    result.exported = false;
    return result;
}

Field Field::seldomTuned() const {
    Field result = *this;
    result.isSeldomTuned = true;
    return result;
}

Field Field::onlyIf(bool (*holds)(void* owner)) const {
    Field result = *this;
    result.condition = holds;
    return result;
}

Field Field::idleIf(bool (*holds)(void* owner)) const {
    Field result = *this;
    result.idles = holds;
    return result;
}

bool Field::isInline() const {
    return *key == '\0';
}

bool Field::appliesTo(void* owner) const {
    return condition == nullptr || condition(owner);
}

bool Field::isIdleIn(void* owner) const {
    return idles != nullptr && idles(owner);
}

String joinPath(const String& path, const String& key) {
    if (path.empty() || key.empty()) {
        return path + key;
    }
    return path + "." + key;
}

bool liesWithin(const String& path, const String& outer) {
    return path == outer || path.starts_with(outer + ".") || path.starts_with(outer + "[");
}

String indexPath(const String& path, std::size_t index) {
    return path + "[" + countText(index) + "]";
}

void visitFields(Object object, const String& ownerPath, FieldVisitor& visitor) {
    for (const Field& field : object.table->fields) {
        if (!field.appliesTo(object.data)) {
            continue;
        }
        const Slot slot = field.slot(object.data);
        const String path = joinPath(ownerPath, field.key);
        if (const auto* nested = std::get_if<Object>(&slot)) {
            visitFields(*nested, path, visitor);
        } else if (const auto* list = std::get_if<List>(&slot)) {
            for (std::size_t index = 0; index < list->size(list->vector); ++index) {
                visitFields(list->at(list->vector, index), indexPath(path, index), visitor);
            }
        } else {
            visitor.visit(field, slot, path);
        }
    }
}

} // namespace sightline::core

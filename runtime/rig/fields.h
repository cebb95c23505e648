#pragma once

#include "math/vectors.h"

#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <variant>

/// Each setting is described once, in its struct's table. Reading, writing, checking, the schema, the inspector and
/// the reference page are loops over those tables.
namespace sightline::core {

struct Table;

using Names = Vector<String>;
using Points = Vector<dvec2>;
using Path = Vector<dvec3>;
using NamedNumbers = Map<String, double>;

/// A struct of settings, with its table.
struct Object {
    void* data = nullptr;
    const Table* table = nullptr;
};

/// An enum whose values are numbered from 0.
struct Choice {
    std::uint8_t* index;
    std::span<const char* const> names;
};

/// A vector of structs.
struct List {
    void* vector;
    std::size_t (*size)(void* vector);
    void (*refill)(void* vector, std::size_t count); ///< Leaves `count` items, all with their defaults.
    Object (*at)(void* vector, std::size_t index);
    Object blank; ///< An item with its defaults. Only read it.
};

/// Where one field's value is kept.
using Slot = std::variant<double*, int*, bool*, String*, dvec2*, dvec3*, dquat*, std::optional<double>*, Names*,
                          Points*, Path*, NamedNumbers*, Choice, Object, List>;

/// What a text field, or each text of a list, names.
enum class Refers : std::uint8_t { Nothing, Shot, ShotOrAny, Span, Flag, Tag, Zone, Anchor };

/// No coordinate may be farther from zero than this, in metres.
inline constexpr double worldLimit = 1e9;

struct Field {
    const char* key; ///< Empty for a struct whose keys lie among its owner's.
    const char* label;
    const char* help;
    Slot (*slot)(void* owner);
    const char* unit = "";
    double min = -worldLimit; ///< Of a number, or of each number in a vector.
    double max = worldLimit;
    Refers refers = Refers::Nothing;
    bool always = false;                      ///< A project writes it even at its default.
    bool exported = true;                     ///< False for what only the editor needs.
    bool isSeldomTuned = false;               ///< The inspector folds it away.
    bool (*condition)(void* owner) = nullptr; ///< It may read only fields that come earlier in the table.
    bool (*idles)(void* owner) = nullptr;     ///< While this holds, the value is kept but does nothing.

    Field range(double least, double most, const char* inUnit = "") const;
    Field metres() const;
    Field naming(Refers what) const;
    Field alwaysWritten() const;
    Field notExported() const;
    Field seldomTuned() const;
    Field onlyIf(bool (*holds)(void* owner)) const;
    Field idleIf(bool (*holds)(void* owner)) const;

    bool isInline() const;
    bool appliesTo(void* owner) const;
    bool isIdleIn(void* owner) const;
};

struct Table {
    Vector<Field> fields;
};

/// Each struct of settings has an overload of `tableOf`, and each enum one of `namesOf`.
template <class T>
Object objectOf(T& settings) {
    using Plain = std::remove_const_t<T>;
    return {const_cast<Plain*>(&settings), &tableOf(static_cast<const Plain*>(nullptr))};
}

template <class T>
Object defaultsOf() {
    static const T blank;
    return objectOf(blank);
}

template <class T>
List listOf(Vector<T>& items) {
    using Items = Vector<T>;
    return {&items, [](void* vector) { return static_cast<Items*>(vector)->size(); },
            [](void* vector, std::size_t count) { static_cast<Items*>(vector)->assign(count, T{}); },
            [](void* vector, std::size_t index) { return objectOf((*static_cast<Items*>(vector))[index]); },
            defaultsOf<T>()};
}

template <class T>
Slot slotOf(T& value) {
    if constexpr (std::is_enum_v<T>) {
        static_assert(sizeof(T) == 1);
        return Choice{reinterpret_cast<std::uint8_t*>(&value), namesOf(value)};
    } else if constexpr (requires { tableOf(&value); }) {
        return objectOf(value);
    } else if constexpr (requires { tableOf(value.data()); }) {
        return listOf(value);
    } else {
        return Slot(std::in_place_type<T*>, &value);
    }
}

template <class Owner, class Value>
Value& memberOf(void* owner, Value Owner::* member) {
    return static_cast<Owner*>(owner)->*member;
}

/// One row of a table.
template <auto Member>
Field field(const char* key, const char* label, const char* help) {
    return {key, label, help, [](void* owner) { return slotOf(memberOf(owner, Member)); }};
}

/// The row that files an object in a folder of the outliner.
template <class Settings>
Field folderField() {
    return field<&Settings::folder>("folder", "Folder", "Where the outliner lists it, such as Town/Shop.")
        .notExported()
        .seldomTuned();
}

template <class Settings>
Field followsField() {
    return field<&Settings::follows>("follows", "Follows",
                                     "The node of the level that takes it along when the art moves.")
        .notExported();
}

/// A condition for `Field::onlyIf` or `Field::idleIf`.
template <auto Member, auto Value>
bool is(void* owner) {
    return memberOf(owner, Member) == Value;
}

/// Likewise: an optional number or a name is not given.
template <auto Member>
bool lacks(void* owner) {
    const auto& value = memberOf(owner, Member);
    return value == std::remove_cvref_t<decltype(value)>();
}

/// Makes one visitor of several lambdas.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// "zones" and "size" make "zones.size".
String joinPath(const String& path, const String& key);

/// "zones" and 2 make "zones[2]".
String indexPath(const String& path, std::size_t index);

/// Whether a key path is `outer` itself, or leads into it.
bool liesWithin(const String& path, const String& outer);

/// Hears of each value, and of the field and key path that it has.
class FieldVisitor {
public:
    virtual ~FieldVisitor() = default;
    virtual void visit(const Field& field, const Slot& slot, const String& path) = 0;
};

/// Visits every field that applies, at any depth. `ownerPath` is the key path of `object`.
void visitFields(Object object, const String& ownerPath, FieldVisitor& visitor);

} // namespace sightline::core

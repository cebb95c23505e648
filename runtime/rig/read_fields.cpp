#include "rig/json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace sightline::core {
namespace {

std::string describe(const Json& json) {
    if (json.is_string()) {
        return "the text " + inQuotes(json.get_ref<const std::string&>());
    }
    if (json.is_array()) {
        return "a list of " + std::to_string(json.size());
    }
    return json.is_object() ? "an object" : json.dump();
}

/// A time or a length so small that dividing by it would overflow means 0, which every setting allows or refuses.
double numberOf(const Json& json) {
    constexpr double tiniest = 1e-30;
    const auto number = json.get<double>();
    return std::abs(number) < tiniest ? std::copysign(0.0, number) : number;
}

/// Reads one JSON value into whichever kind of slot it is called with.
class ValueReader {
public:
    ValueReader(const Json& json, std::string path, Problems& problems)
        : json_(json), path_(std::move(path)), problems_(problems) {}

    void operator()(double* value) const {
        if (expect(json_.is_number(), "a number")) {
            *value = numberOf(json_);
        }
    }

    void operator()(int* value) const {
        const double number = json_.is_number() ? json_.get<double>() : std::nan("");
        const bool fits = std::abs(number) <= std::numeric_limits<int>::max();
        if (expect(fits && number == std::floor(number), "a whole number under two billion")) {
            *value = static_cast<int>(number);
        }
    }

    void operator()(bool* value) const {
        if (expect(json_.is_boolean(), "true or false")) {
            *value = json_.get<bool>();
        }
    }

    void operator()(std::string* value) const {
        if (json_.is_null()) {
            value->clear();
        } else if (expect(json_.is_string(), "text in quotes")) {
            *value = json_.get<std::string>();
        }
    }

    void operator()(dvec2* value) const {
        readNumbers({&value->x, &value->y}, "two numbers, [x, y]");
    }

    void operator()(dvec3* value) const {
        readNumbers({&value->x, &value->y, &value->z}, "three numbers, [x, y, z]");
    }

    void operator()(dquat* value) const {
        readNumbers({&value->x, &value->y, &value->z, &value->w}, "a quaternion of four numbers, [x, y, z, w]");
    }

    void operator()(std::optional<double>* value) const {
        value->reset();
        if (!json_.is_null()) {
            (*this)(&value->emplace());
        }
    }

    template <class T>
    void operator()(std::vector<T>* values) const {
        if (expect(json_.is_array(), "a list in square brackets")) {
            values->assign(json_.size(), T{});
            for (std::size_t index = 0; index < json_.size(); ++index) {
                ValueReader(json_[index], indexPath(path_, index), problems_)(&(*values)[index]);
            }
        }
    }

    void operator()(NamedNumbers* values) const {
        if (expect(json_.is_object(), "an object of names and numbers")) {
            values->clear();
            for (const auto& item : json_.items()) {
                ValueReader(item.value(), joinPath(path_, item.key()), problems_)(&(*values)[item.key()]);
            }
        }
    }

    void operator()(const Choice& choice) const {
        const std::string name = json_.is_string() ? lowerCase(json_.get<std::string>()) : "";
        const auto found = std::find(choice.names.begin(), choice.names.end(), name);
        if (found != choice.names.end()) {
            *choice.index = static_cast<std::uint8_t>(found - choice.names.begin());
            return;
        }
        std::string known;
        for (const char* option : choice.names) {
            known += known.empty() ? "one of " : ", ";
            known += option;
        }
        expect(false, known);
    }

    void operator()(const Object& object) const {
        readFields(json_, object, path_, problems_);
    }

    void operator()(const List& list) const {
        if (expect(json_.is_array(), "a list in square brackets")) {
            list.refill(list.vector, json_.size());
            for (std::size_t index = 0; index < json_.size(); ++index) {
                readFields(json_[index], list.at(list.vector, index), indexPath(path_, index), problems_);
            }
        }
    }

    bool expect(bool holds, const std::string& wanted) const {
        if (!holds) {
            addError(problems_, path_, "expected " + wanted + ", found " + describe(json_));
        }
        return holds;
    }

private:
    void readNumbers(std::initializer_list<double*> values, const char* wanted) const {
        if (!expect(json_.is_array() && json_.size() == values.size(), wanted)) {
            return;
        }
        std::size_t index = 0;
        for (double* value : values) {
            const Json& number = json_[index];
            if (number.is_number()) {
                *value = numberOf(number);
            } else {
                ValueReader(number, indexPath(path_, index), problems_)(value);
            }
            ++index;
        }
    }

    const Json& json_;
    std::string path_;
    Problems& problems_;
};

/// Returns how many of the JSON object's keys it read.
std::size_t readKnownKeys(const Json& json, Object into, const std::string& path, Problems& problems) {
    std::size_t count = 0;
    for (const Field& field : into.table->fields) {
        if (!field.appliesTo(into.data)) {
            continue;
        }
        if (field.isInline()) {
            count += readKnownKeys(json, std::get<Object>(field.slot(into.data)), path, problems);
        } else if (const auto found = json.find(field.key); found != json.end()) {
            const Slot slot = field.slot(into.data);
            if (std::holds_alternative<dvec2*>(slot) && found->is_number()) {
                // One number for a place on the screen is its height.
                *std::get<dvec2*>(slot) = {0, numberOf(*found)};
            } else {
                std::visit(ValueReader(*found, joinPath(path, field.key), problems), slot);
            }
            ++count;
        }
    }
    return count;
}

struct KnownKeys {
    Names used;
    Names idle; ///< They belong to another kind or shape.
};

void collectKeys(Object object, bool ownerApplies, KnownKeys& keys) {
    for (const Field& field : object.table->fields) {
        const bool applies = ownerApplies && field.appliesTo(object.data);
        if (field.isInline()) {
            collectKeys(std::get<Object>(field.slot(object.data)), applies, keys);
        } else {
            (applies ? keys.used : keys.idle).emplace_back(field.key);
        }
    }
}

void warnOfUnreadKeys(const Json& json, Object object, const std::string& path, Problems& problems) {
    KnownKeys keys;
    collectKeys(object, true, keys);
    const auto has = [](const Names& names, const std::string& name) {
        return std::find(names.begin(), names.end(), name) != names.end();
    };
    for (const auto& item : json.items()) {
        const std::string& key = item.key();
        if (has(keys.used, key)) {
            continue;
        }
        addWarning(problems, joinPath(path, key),
                   has(keys.idle, key) ? inQuotes(key) + " has no effect with this object's other settings"
                                       : "unknown key " + inQuotes(key) + suggestion(key, keys.used));
    }
}

} // namespace

void readFields(const Json& json, Object into, const std::string& path, Problems& problems) {
    if (!ValueReader(json, path, problems).expect(json.is_object(), "an object in curly brackets")) {
        return;
    }
    if (readKnownKeys(json, into, path, problems) < json.size()) {
        warnOfUnreadKeys(json, into, path, problems);
    }
}

} // namespace sightline::core

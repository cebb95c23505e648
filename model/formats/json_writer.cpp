#include "model/formats/json_writer.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sightline::model {
namespace {

using namespace core;

Json plainValue(const Slot& slot) {
    return std::visit(Overloaded{
                          [](dvec2* value) { return Json::array({value->x, value->y}); },
                          [](dvec3* value) { return Json::array({value->x, value->y, value->z}); },
                          [](dquat* value) { return Json::array({value->x, value->y, value->z, value->w}); },
                          [](std::optional<double>* value) { return *value ? Json(**value) : Json(); },
                          [](Points* points) {
                              Json list = Json::array();
                              for (dvec2& point : *points) {
                                  list.push_back(plainValue(&point));
                              }
                              return list;
                          },
                          [](Path* points) {
                              Json list = Json::array();
                              for (dvec3& point : *points) {
                                  list.push_back(plainValue(&point));
                              }
                              return list;
                          },
                          [](Choice choice) { return Json(choice.names[*choice.index]); },
                          [](Object /*object*/) { return Json(); },
                          [](List /*list*/) { return Json(); },
                          [](auto* value) { return Json(*value); },
                      },
                      slot);
}

void addFields(Object object, const Object* defaults, Json& json);

/// With `defaults` null, nothing is left out.
Json valueOf(const Slot& slot, const Slot* defaults) {
    if (const auto* object = std::get_if<Object>(&slot)) {
        Json json = Json::object();
        addFields(*object, defaults != nullptr ? &std::get<Object>(*defaults) : nullptr, json);
        return json;
    }
    if (const auto* list = std::get_if<List>(&slot)) {
        Json json = Json::array();
        const Slot blank = list->blank;
        for (std::size_t index = 0; index < list->size(list->vector); ++index) {
            json.push_back(valueOf(list->at(list->vector, index), defaults != nullptr ? &blank : nullptr));
        }
        return json;
    }
    return plainValue(slot);
}

void addFields(Object object, const Object* defaults, Json& json) {
    for (const Field& field : object.table->fields) {
        if (!field.appliesTo(object.data) || (defaults == nullptr && !field.exported)) {
            continue;
        }
        const Slot slot = field.slot(object.data);
        const Slot blank = defaults != nullptr ? field.slot(defaults->data) : slot;
        Json value = valueOf(slot, defaults != nullptr ? &blank : nullptr);
        if (field.isInline()) {
            json.update(value);
        } else if (defaults == nullptr || field.always || value != valueOf(blank, &blank)) {
            json[field.key] = std::move(value);
        }
    }
}

std::string scalarText(const Json& json) {
    if (json.is_number_float()) {
        const double number = json.get<double>();
        const bool whole = number == std::floor(number) && std::abs(number) < 1e15;
        return whole ? std::to_string(static_cast<std::int64_t>(number)) : json.dump();
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

Json allFields(Object object) {
    return valueOf(object, nullptr);
}

Json changedFields(Object object, Object defaults) {
    const Slot blank = defaults;
    return valueOf(object, &blank);
}

std::string jsonText(const Json& json, const Layout& layout) {
    if (!json.is_structured()) {
        return scalarText(json);
    }
    const auto isStructured = [](const Json& item) { return item.is_structured(); };
    const bool simple = json.empty() || (json.is_array() && std::none_of(json.begin(), json.end(), isStructured));
    const bool oneLine = simple || layout.newline.empty();
    const Layout inner{layout.newline, layout.indent + layout.step, layout.step};
    std::string text;
    for (const auto& item : json.items()) {
        if (json.is_object() && item.key() == idKey) {
            continue;
        }
        text += text.empty() ? "" : (oneLine ? ", " : ",");
        text += oneLine ? "" : inner.newline + inner.indent;
        text += json.is_object() ? scalarText(item.key()) + ": " : "";
        text += jsonText(item.value(), inner);
    }
    text += oneLine ? "" : layout.newline + layout.indent;
    return json.is_object() ? "{" + text + "}" : "[" + text + "]";
}

void dropNulls(Json& object) {
    for (auto item = object.begin(); object.is_object() && item != object.end();) {
        item = item->is_null() ? object.erase(item) : std::next(item);
    }
}

Json withHeader(const char* format, const Json& fields) {
    Json json = {{"format", format}, {"version", formatVersion}};
    json.update(fields);
    return json;
}

} // namespace sightline::model

#include "model/formats/json_writer.h"
#include "model/formats/rig_file.h"

#include <nlohmann/json.hpp>

namespace sightline::model {
namespace {

using namespace core;

Json objectSchema(Object defaults);

Json listSchema(const Json& item) {
    return {{"type", "array"}, {"items", item}};
}

Json valueSchema(const Field& field, const Slot& slot) {
    const auto number = [&](const Json& type) {
        return Json{{"type", type}, {"minimum", field.min}, {"maximum", field.max}};
    };
    const auto numbers = [&](int count) {
        return Json{{"type", "array"}, {"items", number("number")}, {"minItems", count}, {"maxItems", count}};
    };
    const Json text = {{"type", "string"}};
    return std::visit(
        Overloaded{
            [&](double*) { return number("number"); },
            [&](int*) { return number("integer"); },
            [&](bool*) { return Json{{"type", "boolean"}}; },
            [&](std::string*) { return Json(text); },
            [&](dvec2*) { return Json{{"anyOf", Json::array({numbers(2), number("number")})}}; },
            [&](dvec3*) { return numbers(3); },
            [&](dquat*) { return numbers(4); },
            [&](std::optional<double>*) { return number(Json::array({"number", "null"})); },
            [&](Names*) { return listSchema(text); },
            [&](Points*) { return listSchema(numbers(2)); },
            [&](Path*) { return listSchema(numbers(3)); },
            [&](NamedNumbers*) { return Json{{"type", "object"}, {"additionalProperties", number("number")}}; },
            [&](Choice choice) { return Json{{"enum", Names(choice.names.begin(), choice.names.end())}}; },
            [&](Object object) { return objectSchema(object); },
            [&](List list) { return listSchema(objectSchema(list.blank)); },
        },
        slot);
}

void addProperties(Object defaults, Json& properties) {
    for (const Field& field : defaults.table->fields) {
        const Slot slot = field.slot(defaults.data);
        if (field.isInline()) {
            addProperties(std::get<Object>(slot), properties);
        } else if (field.exported && !properties.contains(field.key)) {
            const std::string unit = *field.unit != '\0' ? std::string(" (") + field.unit + ")" : "";
            properties[field.key] = {{"description", field.help + unit}};
            properties[field.key].update(valueSchema(field, slot));
        }
    }
}

Json objectSchema(Object defaults) {
    Json schema = {{"type", "object"}, {"properties", Json::object()}};
    addProperties(defaults, schema["properties"]);
    if (schema["properties"].contains("name")) {
        schema["required"] = Json::array({"name"});
    }
    return schema;
}

} // namespace

std::string rigSchema() {
    Json schema = {{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                   {"title", "Sightline rig"},
                   {"type", "object"},
                   {"required", Json::array({"format", "version"})}};
    schema["properties"] = {{"format", {{"const", rigFormat}}}, {"version", {{"const", formatVersion}}}};
    addProperties(defaultsOf<RigSettings>(), schema["properties"]);
    return jsonText(schema) + "\n";
}

} // namespace sightline::model

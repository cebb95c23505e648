#include "model/formats/json_writer.h"
#include "model/formats/rig_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace sightline::model {
namespace {

using namespace core;

std::string limitsOf(const Field& field, const Slot& slot) {
    if (const auto* choice = std::get_if<Choice>(&slot)) {
        return fmt::format("`{}`", fmt::join(choice->names, "`, `"));
    }
    return field.max < worldLimit ? fmt::format("{} to {} {}", field.min, field.max, field.unit) : field.unit;
}

std::string defaultOf(const Field& field, Object owner) {
    Table alone{{field.onlyIf(nullptr)}};
    alone.fields.front().exported = true;
    return jsonText(allFields({owner.data, &alone})[field.key], {"", "", ""});
}

/// The rows of one heading, and the headings that its objects and lists need.
struct Section {
    std::string rows;
    std::string below;

    void add(Object defaults, const std::string& path) {
        for (const Field& field : defaults.table->fields) {
            const Slot slot = field.slot(defaults.data);
            const std::string inner = joinPath(path, field.key);
            if (const auto* list = std::get_if<List>(&slot)) {
                below += text(list->blank, inner + "[]", field);
            } else if (const auto* object = std::get_if<Object>(&slot); object == nullptr) {
                rows += fmt::format("| `{}` | `{}` | {} | {} |\n", field.key, defaultOf(field, defaults),
                                    limitsOf(field, slot), field.help);
            } else if (field.isInline() && field.condition == nullptr) {
                add(*object, path);
            } else {
                below += text(*object, inner, field);
            }
        }
    }

    static std::string text(Object defaults, const std::string& path, const Field& field) {
        Section section;
        section.add(defaults, path);
        const char* head = section.rows.empty() ? "" : "\n| Key | Default | Limits | Meaning |\n|---|---|---|---|\n";
        return fmt::format("\n## {}: `{}`\n\n{}\n{}{}{}", field.label, path, field.help, head, section.rows,
                           section.below);
    }
};

} // namespace

std::string fieldReference() {
    Section all;
    all.add(defaultsOf<Project>(), "");
    return "# Field reference\n\nEvery key of a project. A rig file holds those under `rig`, but for `base`, `folder` "
           "and `preview`.\n"
           "`sightline-cli reference` writes this page.\n" +
           all.below;
}

} // namespace sightline::model

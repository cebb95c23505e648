#pragma once

#include "model/base/drawing.h"
#include "model/document/document.h"
#include "views/base/background.h"

namespace sightline::views {

/// Keeps the models of the project's characters loaded, in the background.
class StandIns : public model::Listener {
public:
    explicit StandIns(model::Document& document);

    /// As `Dress::model` takes it. Null while the character has none, or it cannot be read.
    const model::Drawing* of(const model::CharacterSettings& character) const;

    /// One for each model that could not be read.
    core::Problems problems() const;

    bool isLoading() const {
        return job_.isBusy();
    }

    void reload();

    model::Notifier loaded;

private:
    struct Model {
        model::Drawing drawing;
        std::string error;
    };

    model::Document& document_;
    core::Names wanted_;
    std::map<std::string, Model> models_;
    Background job_;
};

} // namespace sightline::views

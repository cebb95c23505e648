#include "rig/json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sightline::core {
namespace {

/// As in `"scale": 0,5`, where the parser takes the 5 for a key.
bool endsInADecimalComma(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t comma = text.find_last_not_of(digits);
    const bool isBetween = comma != std::string_view::npos && comma > 0 && comma + 1 < text.size();
    return isBetween && text[comma] == ',' && digits.find(text[comma - 1]) != std::string_view::npos;
}

/// Builds the document, and refuses what the stock builder would take silently or slowly.
class StrictBuilder final : public Json::json_sax_t {
public:
    StrictBuilder(std::string_view text, Json& root, Problems& problems)
        : text_(text), root_(root), problems_(problems) {}

    bool null() override {
        return add(nullptr);
    }

    bool boolean(bool value) override {
        return add(value);
    }

    bool number_integer(number_integer_t value) override {
        return add(value);
    }

    bool number_unsigned(number_unsigned_t value) override {
        return add(value);
    }

    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(value);
    }

    bool string(string_t& value) override {
        return add(std::move(value));
    }

    bool binary(binary_t& /*value*/) override {
        return false;
    }

    bool start_object(std::size_t /*size*/) override {
        return open(Json::object());
    }

    bool start_array(std::size_t /*size*/) override {
        return open(Json::array());
    }

    bool end_object() override {
        open_.pop_back();
        return true;
    }

    bool end_array() override {
        return end_object();
    }

    bool key(string_t& name) override {
        Json& object = *open_.back();
        if (object.contains(name)) {
            return refuse("the key " + inQuotes(name) + " appears twice, so its value is ambiguous");
        }
        if (object.size() >= mostJsonKeys) {
            return refuse("an object may have at most " + std::to_string(mostJsonKeys) + " keys");
        }
        last_ = &object[name];
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        const std::string_view before = text_.substr(0, position > 0 ? position - 1 : 0);
        const std::size_t line = 1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        std::string cause = causeOf(error);
        if (text_.find('\0') != std::string_view::npos) {
            cause = "it holds zero bytes, so it is not text in UTF-8";
        } else if (position > text_.size()) {
            cause = "the text ends too soon; it may have been cut short";
        } else if (text_.substr(before.size()).starts_with("<<<<<<<")) {
            cause = "it holds a merge conflict that has not been resolved";
        } else if (endsInADecimalComma(text_.substr(0, position))) {
            cause = "not valid JSON: a number needs a point for decimals, not a comma";
        }
        addError(problems_, "line " + std::to_string(line) + ", column " + std::to_string(column), cause);
        return false;
    }

private:
    /// The library's message, without its error code, its position, and its dump of what it read last.
    static std::string causeOf(const Json::exception& error) {
        std::string_view message = error.what();
        message = message.substr(0, message.find("; last read: "));
        const std::size_t dash = message.find(" - ");
        const std::size_t start = dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2;
        return "not valid JSON: " + std::string(message.substr(start, 200));
    }

    bool add(Json value) {
        containers_ += value.is_structured() ? 1 : 0;
        if (++values_ > mostJsonValues || containers_ > mostJsonContainers) {
            addError(problems_, "",
                     "a file may hold at most " + std::to_string(mostJsonValues) + " values, of which " +
                         std::to_string(mostJsonContainers) + " may be objects or lists");
            return false;
        }
        if (open_.empty()) {
            last_ = &root_;
        } else if (open_.back()->is_array()) {
            if (open_.back()->size() >= mostListItems) {
                return refuse("a list may have at most " + std::to_string(mostListItems) + " items");
            }
            last_ = &open_.back()->emplace_back();
        }
        *last_ = std::move(value);
        return true;
    }

    bool open(Json container) {
        if (open_.size() >= mostJsonDepth) {
            addError(problems_, "", "values may be nested at most " + std::to_string(mostJsonDepth) + " deep");
            return false;
        }
        if (!add(std::move(container))) {
            return false;
        }
        open_.push_back(last_);
        return true;
    }

    bool refuse(std::string message) {
        std::string path;
        for (std::size_t depth = 0; depth + 1 < open_.size(); ++depth) {
            const Json& container = *open_[depth];
            path = container.is_array() ? indexPath(path, container.size() - 1)
                                        : joinPath(path, std::prev(container.end()).key());
        }
        addError(problems_, path, std::move(message));
        return false;
    }

    std::string_view text_;
    Json& root_;
    Problems& problems_;
    std::vector<Json*> open_;
    Json* last_ = nullptr;
    std::size_t values_ = 0;
    std::size_t containers_ = 0;
};

} // namespace

bool parseJson(std::string_view text, Json& json, Problems& problems) {
    if (text.size() > mostJsonBytes) {
        addError(problems, "", "it is over the limit of " + std::to_string(mostJsonBytes >> 20U) + " MB");
        return false;
    }
    if (text.empty()) {
        addError(problems, "", "it is empty");
        return false;
    }
    StrictBuilder builder(text, json, problems);
    return Json::sax_parse(text, &builder);
}

bool takeHeader(Json& json, const char* format, Problems& problems) {
    const std::string expected = "expected " + inQuotes(format);
    if (!json.is_object() || !json.contains("format") || !json["format"].is_string()) {
        addError(problems, "format", "it is missing; " + expected);
        return false;
    }
    const auto found = json["format"].get<std::string>();
    if (lowerCase(found) != format) {
        addError(problems, "format", expected + ", found " + inQuotes(found));
        return false;
    }
    const Json& version = json["version"];
    if (version.is_number() && version > formatVersion) {
        addError(problems, "version",
                 "version " + version.dump() + " is newer than this Sightline, which reads version " +
                     std::to_string(formatVersion));
        return false;
    }
    if (version != formatVersion) {
        addError(problems, "version", "expected the number " + std::to_string(formatVersion));
        return false;
    }
    json.erase("format");
    json.erase("version");
    return true;
}

} // namespace sightline::core

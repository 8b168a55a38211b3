#include "core/formats/read_context.h"

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"
#include "core/formats/text_lines.h"

namespace escarp {
namespace {

constexpr std::string_view mappingFormat = "escarp-mapping";

std::string answerTo(const ImportOption& choice, const ReadContext& source) {
    source.onChoice(choice);
    if (const auto given = source.mapping.find(choice.key); given != source.mapping.end()) {
        return std::string(trimmed(given->second));
    }
    if (choice.usual.empty()) {
        throwFormatError(std::string(choiceNeeded), ESCARP_TR("this file needs a choice of \"%1\" (%2): %3"),
                         {choice.key, choice.label, listOfAlternatives(choice)});
    }
    return choice.usual;
}

} // namespace

std::string ReadContext::choose(const ImportOption& choice) const {
    const std::string answer = answerTo(choice, *this);
    for (const Alternative& alternative : choice.alternatives) {
        if (lowered(alternative.value) == lowered(answer)) {
            return alternative.value;
        }
    }
    throwFormatError("bad-choice", ESCARP_TR("\"%1\" cannot be \"%2\"; it can be: %3"),
                     {choice.key, answer, listOfAlternatives(choice)});
}

double ReadContext::chooseNumber(const ImportOption& choice, double least, double most) const {
    const std::string answer = answerTo(choice, *this);
    if (const auto number = decimalNumber(answer); number && *number >= least && *number <= most) {
        return *number;
    }
    throwFormatError("bad-choice", ESCARP_TR("\"%1\" cannot be \"%2\"; it is a number from %3 to %4"),
                     {choice.key, answer, toJson(least), toJson(most)});
}

std::string listOfAlternatives(const ImportOption& choice) {
    std::vector<std::string> words;
    words.reserve(choice.alternatives.size());
    for (const auto& [value, label] : choice.alternatives) {
        words.push_back(lowered(label) == lowered(value) ? value : std::string(value).append(" (" + label + ')'));
    }
    return words.empty() ? ESCARP_TR("a number") : commaList(words);
}

Result<Mapping> readMappingFile(std::string_view bytes) {
    return catchFormatError([&] {
        const JsonDocument document(bytes);
        JsonObject root{JsonValue(document)};
        root.expectFormat(mappingFormat, 1);
        Mapping mapping;
        for (const auto& [key, value] : root.get("choices").members()) {
            const std::string json = value.toJson();
            mapping[key] = json.starts_with('"') ? value.text() : json;
        }
        return mapping;
    });
}

std::string writeMappingFile(const Mapping& mapping) {
    JsonWriter page;
    page.add("format", mappingFormat);
    page.add("version", 1);
    page.openObject("choices");
    for (const auto& [key, value] : mapping) {
        page.add(key, value);
    }
    page.close();
    return page.finish();
}

} // namespace escarp

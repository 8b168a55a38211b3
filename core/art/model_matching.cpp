#include "core/art/model_matching.h"

#include "core/art/kit_index.h"

#include <functional>
#include <utility>

namespace escarp {
namespace {

using AssetFilter = std::function<bool(const ModelAsset&)>;

/// Finds the models of a kit that a subject's name suggests.
class NameMatcher {
public:
    NameMatcher(const ModelArt& art, const std::string& kit, int sideCount) : m_kit(art, kit), m_sideCount(sideCount) {}

    /// Of the models with `role` and the earliest of `keywords`, the one with the fewest words in its name.
    /// Of several, the first, or with `prefersWidest` the one that best fills a tile.
    const ModelAsset* findByKeywords(ModelRole role, std::string_view keywords, bool prefersWidest = false,
                                     const AssetFilter& accepts = {}) const {
        for (const auto keyword : std::views::split(keywords, ' ')) {
            const AssetPointers matches = m_kit.filterAssets([&](const ModelAsset& asset) {
                return asset.role == role && hasKeyword(asset.name, std::string_view(keyword)) &&
                       (!accepts || accepts(asset));
            });
            if (!matches.empty()) {
                return std::ranges::min(matches, {}, [&](const ModelAsset* asset) {
                    const float width = getFittedBounds(*asset).getSize(0);
                    return std::pair(splitKeywords(asset->name).size(), prefersWidest ? -width : 0);
                });
            }
        }
        return nullptr;
    }

    const ModelAsset* findObject(const std::string& subjectId, bool prefersWidest = false,
                                 const AssetFilter& accepts = {}) const {
        static const std::map<std::string, std::string> synonyms{{"village", "house home cottage hut"},
                                                                 {"house", "home"},
                                                                 {"fort", "tower castle"},
                                                                 {"castle", "keep tower"},
                                                                 {"door", "gate"},
                                                                 {"rock", "boulder"},
                                                                 {"forest", "wood tree"},
                                                                 {"rubble", "brick"},
                                                                 {"crate", "box barrel"},
                                                                 {"switch", "lever"}};
        const std::string keyword = splitKeywords(subjectId).back();
        const auto more = synonyms.find(keyword);
        return findByKeywords(ModelRole::Object, more != synonyms.end() ? keyword + ' ' + more->second : keyword,
                              prefersWidest, accepts);
    }

    const ModelAsset* findForTerrain(const Terrain& terrain, bool isFirstTerrain) const {
        const std::string& name = terrain.id.text;
        const ModelAsset* match = findTop([&](const ConnectionNames& key) {
            return hasKeyword(name, "bridge ford crossing") ? key.size() == 2
                                                            : key.size() == 1 && hasKeyword(name, *key.begin());
        });
        const auto tryConnections = [&](bool applies, std::string_view keywords) {
            if (match == nullptr && applies) {
                match = findTop([&](const auto& key) { return key.size() == 1 && hasKeyword(*key.begin(), keywords); });
            }
        };
        tryConnections(hasKeyword(name, "road path street dirt"), "road path street");
        tryConnections(hasKeyword(name, "stream shallow"), "river stream");
        tryConnections(terrain.look == TerrainLook::Water, "water");
        tryConnections(terrain.look == TerrainLook::Water, "river stream");
        if (match == nullptr && (isFirstTerrain || hasKeyword(name, "grass ground plain floor hill"))) {
            match = findTop(std::mem_fn(&ConnectionNames::empty));
        }
        if (match != nullptr || !std::cmp_equal(m_kit.findSideCount(), m_sideCount)) {
            return match;
        }
        match = findByKeywords(ModelRole::Wall, splitKeywords(name).back());
        return match != nullptr ? match : findObject(terrain.look == TerrainLook::Woods ? "forest" : name, true);
    }

private:
    template <typename Predicate>
    const ModelAsset* findTop(const Predicate& acceptsKey) const {
        const AssetPointers tops = m_kit.filterAssets([&](const ModelAsset& asset) {
            return asset.role == ModelRole::Top && std::cmp_equal(asset.sides.size(), m_sideCount) &&
                   !isBuiltUpPiece(asset) && acceptsKey(m_kit.getSetKey(asset));
        });
        return tops.empty() ? nullptr : tops.front();
    }

    KitIndex m_kit;
    int m_sideCount;
};

/// A team or a state that can have a model of its own.
struct Variant {
    ModelBinding target;
    std::string keywords; ///< Any of them marks the model's name. Separated by spaces.
};

std::string_view findNearestColourName(Colour colour) {
    using NamedColour = std::pair<std::string_view, Colour>;
    constexpr std::array<NamedColour, 8> names{{{"red", 0xd83030},
                                                {"orange", 0xf08828},
                                                {"yellow", 0xecd038},
                                                {"green", 0x40a848},
                                                {"blue", 0x3068e0},
                                                {"purple", 0x9848c8},
                                                {"white", 0xe8e8e8},
                                                {"black", 0x282828}}};
    const auto computeSquaredDistance = [&](const NamedColour& named) {
        int sum = 0;
        for (const unsigned shift : {0U, 8U, 16U}) {
            const int difference =
                static_cast<int>(colour >> shift & 0xffU) - static_cast<int>(named.second >> shift & 0xffU);
            sum += difference * difference;
        }
        return sum;
    };
    return std::ranges::min(names, {}, computeSquaredDistance).first;
}

std::vector<Variant> listTeamVariants(std::span<const Team> teams) {
    std::vector<Variant> variants;
    variants.reserve(teams.size());
    for (const Team& team : teams) {
        variants.push_back(
            {{.team = team.id},
             splitKeywords(team.id.text).back() + ' ' + std::string(findNearestColourName(team.colour))});
    }
    return variants;
}

/// One for each boolean property being true, and for each option of an enum.
std::vector<Variant> listStateVariants(const ObjectType& type) {
    std::vector<Variant> variants;
    const auto addVariant = [&](const std::string& key, PropertyValue value, const std::string& name) {
        const std::string word = splitKeywords(name).back(); // `open` and `opened` name the same state.
        variants.push_back({{.conditionKey = key, .conditionValue = std::move(value)},
                            word + ' ' + (word.ends_with("ed") ? word.substr(0, word.size() - 2) : word + "ed")});
    };
    for (const PropertyDeclaration& property : type.properties) {
        if (property.kind == ValueKind::Boolean && !property.isList) {
            addVariant(property.key, true, property.key);
        } else if (property.kind == ValueKind::Enum && !property.isList) {
            for (const std::string& option : property.options) {
                addVariant(property.key, option, option);
            }
        }
    }
    return variants;
}

/// Whether `name` is `baseName` with one of `keywords` added, or in place of one word.
bool isVariantName(const std::string& name, const std::string& baseName, const std::string& keywords) {
    const std::string keyword = findKeyword(name, keywords);
    const std::vector<std::string> baseWords = splitKeywords(baseName);
    const std::vector<std::string> words = splitKeywords(name);
    return !keyword.empty() && words.size() >= baseWords.size() && std::ranges::all_of(words, [&](const auto& word) {
        return word == keyword || std::ranges::contains(baseWords, word);
    });
}

/// Binds the type's own model and those of its variants, unless the type already has a model.
void bindType(ModelArt& art, const NameMatcher& matcher, const ModelBinding& target, std::vector<Variant> states,
              const std::vector<Variant>& teams) {
    if (std::ranges::any_of(std::as_const(art.bindings), std::bind_back(hasSameTarget, std::cref(target)))) {
        return;
    }
    const ModelAsset* base = matcher.findObject(target.subjectId, false, [&](const ModelAsset& asset) {
        return std::ranges::none_of(states,
                                    [&](const Variant& state) { return hasKeyword(asset.name, state.keywords); });
    });
    base = base != nullptr ? base : matcher.findObject(target.subjectId);
    if (base == nullptr) {
        return;
    }
    bindModel(art, target, base->id);
    states.append_range(teams);
    for (Variant& variant : states) {
        variant.target.subject = target.subject;
        variant.target.subjectId = target.subjectId;
        const ModelAsset* const model = matcher.findObject(target.subjectId, false, [&](const ModelAsset& asset) {
            return isVariantName(asset.name, base->name, variant.keywords);
        });
        if (model != nullptr && model != base &&
            std::ranges::none_of(std::as_const(art.bindings),
                                 std::bind_back(hasSameTarget, std::cref(variant.target)))) {
            bindModel(art, variant.target, model->id);
        }
    }
}

} // namespace

void bindKitByNames(ModelArt& art, const Rules& rules, std::span<const Team> teams, const std::string& kit,
                    int sideCount) {
    const NameMatcher matcher(art, kit, sideCount);
    const auto bindIfFree = [&](ModelSubject subject, std::string_view subjectId, const ModelAsset* model) {
        const ModelBinding target{subject, std::string(subjectId)};
        if (model != nullptr &&
            std::ranges::none_of(std::as_const(art.bindings), std::bind_back(hasSameTarget, std::cref(target)))) {
            bindModel(art, target, model->id);
        }
    };
    for (const Terrain& terrain : rules.terrains) {
        bindIfFree(ModelSubject::Terrain, terrain.id.text,
                   matcher.findForTerrain(terrain, &terrain == rules.terrains.data()));
    }
    for (const PropType& type : rules.propTypes) {
        bindIfFree(ModelSubject::Prop, type.id.text, matcher.findObject(type.id.text));
    }
    const std::vector<Variant> teamVariants = listTeamVariants(teams);
    for (const ObjectType& type : rules.objectTypes) {
        bindType(art, matcher, {ModelSubject::ObjectType, type.id.text}, listStateVariants(type), teamVariants);
    }
    for (const UnitType& type : rules.unitTypes) {
        bindType(art, matcher, {ModelSubject::UnitType, type.id.text}, {}, teamVariants);
    }
    bindIfFree(ModelSubject::Wall, solidWallSubjectId, matcher.findByKeywords(ModelRole::Wall, "wall palisade"));
    bindIfFree(ModelSubject::Wall, lowWallSubjectId, matcher.findByKeywords(ModelRole::Wall, "fence border hedge"));
}

} // namespace escarp

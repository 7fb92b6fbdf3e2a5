// The project that is shipped for Tiled offers what the game reads.
#include "drafts.hpp"
#include "support/catch.hpp"

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/object_sorts.hpp>

#include <nlohmann/json.hpp>

#include <set>

namespace two_swords {
namespace {

nlohmann::json project_type(std::string_view name, std::string_view kind) {
    const auto project = nlohmann::json::parse(read_file("levels/two-swords.tiled-project"));
    for (const auto& type : project.at("propertyTypes"))
        if (type.at("name") == name && type.at("type") == kind) return type;
    FAIL("the project has no " << kind << " called " << name);
    return {};
}

std::vector<std::string_view> object_types() {
    std::vector<std::string_view> types{"spawn", "fairy_spring", "pickup"};
    types.insert(types.end(), names_of<ObjectKind>.begin(), names_of<ObjectKind>.end());
    return types;
}

} // namespace

TEST_CASE("every object has a class in the Tiled project, with each of its properties and their choices") {
    for (const std::string_view type : object_types()) {
        const auto members = project_type(type, "class").at("members");
        for (const ObjectProperty& property : find_object_sort(type)->properties) {
            INFO(type << '.' << property.name);
            const auto member =
                std::ranges::find_if(members, [&](const auto& each) { return each.at("name") == property.name; });
            REQUIRE(member != members.end());
            if (property.type != PropertyType::choice) continue;
            const std::set<std::string> offered =
                project_type(member->at("propertyType").get<std::string>(), "enum").at("values");
            for (const std::string_view choice : property.choices)
                CHECK(offered.contains(std::string{choice}));
        }
    }
}

TEST_CASE("an object that the editor places is saved with a picture for Tiled, and stays in its cell") {
    for (const std::string_view type : names_of<ObjectKind>) {
        INFO(type);
        Draft draft = draft_from(TestMap{{"1.F.2", "....."}});
        DraftObject object = make_object(draft, type, {{3, 1}});
        if (type == "enemy") set_property(object, "kind", {"slime"});
        place_object(draft, object);
        const std::string text = saved_text(draft);
        CHECK(text.find(" gid=") != std::string::npos);
        const Draft again = draft_from(text);
        CHECK(again.objects.at(object_at(again, {{3, 1}}).value())->type == type);
    }
}

} // namespace two_swords

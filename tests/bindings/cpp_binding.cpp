#include <hedgerow.hpp>
#include <thread>

#include "pixels.h"

using namespace hedgerow;

static Engine made() {
    Config config;
    config.width = config.height = SIDE;
    config.headless = true;
    config.base_folder = ".";
    return Engine(config);
}

template <typename Thrown, typename Call> static std::string thrown(Call call) {
    try {
        call();
    } catch (const Thrown &error) {
        return error.what();
    }
    return "";
}

TEST(a_failure_has_the_engines_message_and_leaves_no_trace) {
    Engine engine = made();
    CHECK(thrown<Error>([&] { engine.texture_load(std::string_view("hero.png.x", 8)); }).find("\"hero.png\"") !=
          std::string::npos);
    CHECK(!engine.key_is_down(HGE_KEY_A) && !engine.node_create().get_parent() && !engine.event_poll());
}

TEST(each_copy_of_a_handle_holds_the_object_and_may_outlive_the_engine) {
    Node late;
    {
        Engine engine = made();
        Node first = engine.label_create("é"), second = first;
        hge_node id = first.id();
        first = {};
        SAME(second.as<Label>().get_text().c_str(), "é");
        std::thread([moved = std::move(second)] {}).join();
        engine.frame_begin();
        CHECK(!hge_is_valid(engine.get(), id));
        late = engine.node_create();
    }
    late = {};
    EQUAL(hge_last_error_code(), 0);
}

TEST(an_exception_in_a_lambda_reaches_the_caller_and_the_lambda_is_freed) {
    Engine engine = made();
    Scene scene = engine.scene_create();
    auto captured = std::make_shared<int>();
    Task task = scene.schedule_update(0, [captured](Node, float) { throw std::logic_error("mine"); });
    scene.schedule_update(1, [](Node node, float) { note("%g", std::get<0>(node.get_scale())); });
    engine.director_run(scene);
    SAME(thrown<std::logic_error>([&] { engine.frame_begin(); }).c_str(), "mine");
    NOTES("1");
    task.cancel();
    engine.frame_end();
    engine.frame_begin();
    EQUAL(captured.use_count(), 1);
    CHECK(!thrown<Error>([&] { Node().schedule_update(0, [captured](Node, float) {}); }).empty());
    EQUAL(captured.use_count(), 1);
}

TEST(arrays_are_containers_or_lists_and_are_checked) {
    Engine engine = made();
    Texture texture = engine.texture_create(2, 2, {WHITE, WHITE, WHITE, WHITE});
    std::vector<SpriteItem> items = {{1, 1, 0, 1, 1, RED, 0, 0, 0, 0}};
    uint32_t pixels[2];
    engine.frame_begin();
    engine.gfx_sprites(texture, items);
    engine.gfx_read_pixels(1, 0, 2, 1, pixels);
    EQUAL(pixels[0], RED);
    EQUAL(pixels[1], BLACK);
    SAME(thrown<Error>([&] { engine.texture_create(9, 9, {WHITE}); }).c_str(), "an array has 1 elements, and needs 81");
    EQUAL(engine.action_sequence({engine.action_delay(1), engine.action_delay(2)}).get_duration(), 3);
    EQUAL(engine.animation_create({texture, texture}, {}, 4, 0).get_duration(), 0.5);
}

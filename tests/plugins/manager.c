/* Installing and uninstalling. The plugins are builds of subject.c, whose log lines become notes. */
#include "check.h"

#include <pthread.h>

#ifdef __SANITIZE_ADDRESS__
#define BUSY SUBJECTS "/watched/busy.so"
#else
#define BUSY SUBJECTS "/busy.so"
#endif

static hge_plugin_info info = {.size = sizeof info};

static void listen(hge_engine *engine, uint32_t level, const char *line, void *user) {
    (void)engine, (void)user;
    if (level == HGE_LOG_INFO) note("%s", line);
    else if (level == HGE_LOG_ERROR && !errors_expected) fail("the log", 0, "%s", line);
}

/* Starts with a folder that holds these plugins. */
static void with(const char *names) {
    shell("mkdir folder && for name in %s; do cp '%s'/$name.so folder; done", names, SUBJECTS);
    hge_log_set_callback(start_windowless(), listen, NULL, NULL);
    hge_plugin_set_folder(hge, "folder");
}

static bool is_skipped(const char *file, const char *reason) {
    char line[1024];
    for (uint32_t i = 0; hge_plugin_get_skipped(hge, i, line, sizeof line); i++) {
        if (strstr(line, file)) return strstr(line, reason) || (puts(line), false);
    }
    return false;
}

static hge_node run_scene(void) {
    hge_node scene = hge_scene_create(hge);
    hge_director_run(hge, scene);
    run_frames(1);
    return scene;
}

TEST(nothing_is_loaded_from_a_folder_that_the_host_has_not_named) {
    shell("mkdir plugins && cp '%s/base.so' . && cp base.so plugins", SUBJECTS);
    char folder[1024];
    EQUAL(hge_plugin_get_folder(start_windowless(), folder, sizeof folder), 1);
    FAILS(hge_plugin_install(hge), INVALID_STATE, "hge_plugin_set_folder");
    EQUAL(hge_plugin_count(hge), 0);
    hge_plugin_set_folder(hge, "absent");
    hge_plugin_get_folder(hge, folder, sizeof folder);
    CHECK(folder[0] == '/' && strstr(folder, "/absent"));
    FAILS(hge_plugin_install(hge), NOT_FOUND, "absent");
}

TEST(plugins_come_after_what_they_need_and_leave_before_it) {
    with("above addon base");
    hge_plugin_install(hge);
    NOTES("base:in addon:in above:in");
    hge_plugin_install(hge);
    NOTES("");
    EQUAL(hge_plugin_count(hge), 3);
    hge_plugin_uninstall_named(hge, "addon");
    NOTES("above:out addon:out");
    hge_plugin_install(hge);
    NOTES("addon:in above:in");
    hge_engine_destroy(hge);
    hge = NULL;
    NOTES("above:out addon:out base:out");
}

TEST(info_is_found_by_index_name_and_type) {
    with("above addon base");
    hge_plugin_install(hge);
    hge_plugin_get_info(hge, 1, &info);
    SAME(info.name, "addon");
    SAME(info.maker, "Maker");
    SAME(info.description, "For tests.");
    SAME(info.needs, "base 2.1");
    CHECK(info.major == 2 && info.minor == 3 && info.patch == 4 && info.abi == HGE_PLUGIN_ABI);
    CHECK(hge_plugin_find(hge, "base", &info) && !hge_plugin_find(hge, "absent", NULL));
    SAME(info.plugin_type, "other");
    CHECK(hge_plugin_find_by_type(hge, "plain", 1, &info) && !hge_plugin_find_by_type(hge, "plain", 2, NULL));
    SAME(info.name, "above");
    FAILS(hge_plugin_get_info(hge, 3, &info), INVALID_ARGUMENT, "3");
    FAILS(hge_plugin_uninstall_named(hge, "absent"), NOT_FOUND, "absent");
}

TEST(a_file_that_cannot_be_installed_is_skipped_with_its_reason) {
    with("above alien base failing greedy");
    shell(
        "cd folder && echo text >text.so && echo text >readme.txt && head -c 5000 base.so >cut.so && cp base.so twin.so"
        " && echo 'int x;' | cc -shared -x c - -o other.so");
    CHECK(hge_plugin_install(hge));
    EQUAL(hge_plugin_count(hge), 1);
    NOTES("base:in failing:in");
    CHECK(is_skipped("above.so", "needs the plugin \"addon\"") &&
          is_skipped("greedy.so", "version 2.4 of \"base\", which is 2.3.4"));
    CHECK(is_skipped("alien.so", "ABI version 99") && is_skipped("failing.so", "the moon is full"));
    CHECK(is_skipped("text.so", "cannot be loaded") && is_skipped("cut.so", "cut short") && !is_skipped("readme", ""));
    CHECK(is_skipped("other.so", "no plugin") && is_skipped("twin.so", "already installed"));
    FAILS(hge_plugin_install_file(hge, "folder/alien.so"), UNSUPPORTED, "alien.so");
    shell("! '%s' plugins folder >listed 2>/dev/null && grep -q '^base 2.3.4 (other), by Maker' listed"
          " && grep -q '^skipped .*alien.so.*ABI' listed && grep -q '1 installed, 8 skipped' listed",
          TOOL);
}

static void check_nothing_is_left(void) {
    run_frames(12);
    NOTES("");
    FAILS(hge_factory_create(hge, "word", "x"), NOT_FOUND, "word");
    FAILS(hge_texture_load_memory(hge, "DOT", 3, NULL), UNSUPPORTED, "");
    FAILS(hge_widget_create(hge, "dial", NULL), NOT_FOUND, "dial");
    FAILS(hge_particles_create_preset(hge, "ash"), NOT_FOUND, "ash");
    CHECK(hge_release(hge, hge_particles_create_preset(hge, "fire")));
}

TEST(a_failed_start_leaves_nothing_registered) {
    with("failing");
    run_scene();
    FAILS(hge_plugin_install_file(hge, "folder/failing.so"), INVALID_STATE, "the moon is full");
    NOTES("failing:in");
    check_nothing_is_left();
}

TEST(uninstalling_takes_back_objects_and_callbacks_and_it_can_be_installed_again) {
    with("");
    for (int round = 0; round < 3; round++) {
        hge_node scene = run_scene();
        hge_plugin_install_file(hge, BUSY);
        run_frames(1);
        NOTES("busy:in busy:tick");
        hge_object object = hge_factory_create(hge, "word", "kept");
        hge_node dial = hge_widget_add(hge, 0, "dial", NULL), ash = hge_particles_create_preset(hge, "ash");
        hge_texture dot = hge_texture_load_memory(hge, "DOT", 3, NULL);
        hge_widget_set_text(hge, dial, "a");
        hge_ui_update(hge);
        NOTES("busy:text");

        hge_plugin_uninstall(hge);
        NOTES("busy:kept busy:out");
        EQUAL(hge_plugin_count(hge), 0);
        FAILS(hge_factory_get_pointer(hge, object), INVALID_STATE, "destroyed");
        CHECK(!hge_node_get_user_data(hge, scene) && hge_is_valid(hge, dot) && hge_is_valid(hge, ash));
        hge_widget_set_text(hge, dial, "b");
        check_nothing_is_left();
        hge_release(hge, object);
        hge_release(hge, scene);
        hge_director_replace(hge, hge_scene_create(hge), 0, 0);
        run_frames(1);
        NOTES("");
    }
}

TEST(a_plugin_that_uninstalls_itself_goes_once_its_code_has_returned) {
    with("");
    hge_plugin_install_file(hge, BUSY);
    hge_factory_create(hge, "leaver", NULL);
    take_notes();
    run_frames(1);
    NOTES("busy:leaving busy:tick busy:out");
    check_nothing_is_left();
}

TEST(uninstalling_waits_for_a_decoder_on_another_thread) {
    with("");
    write_text("a.dot", "DOT");
    errors_expected++;
    for (int round = 0; round < 50; round++, take_notes()) {
        hge_plugin_install_file(hge, BUSY);
        hge_job jobs[20];
        for (int i = 0; i < 20; i++) jobs[i] = hge_job_load_texture(hge, "a.dot", NULL, NULL, NULL, NULL);
        CHECK(hge_job_wait(hge, jobs[0]));
        hge_plugin_uninstall(hge);
        hge_job_wait_all(hge);
        for (int i = 0; i < 20; i++)
            CHECK(hge_job_get_state(hge, jobs[i]) != HGE_JOB_LOADING && hge_release(hge, jobs[i]));
    }
}

TEST(a_factory_destroys_each_object_once) {
    with("");
    hge_plugin_install_file(hge, BUSY);
    take_notes();
    char **types = hge_factory_get_types(hge);
    SAME(types[0], "word");
    SAME(types[1], "leaver");
    CHECK(!types[2]);
    hge_resource_free(types);
    hge_object one = hge_factory_create(hge, "word", "one"), two = hge_factory_create(hge, "word", "two");
    hge_object three = hge_factory_create(hge, "word", "three");
    SAME(hge_factory_get_pointer(hge, two), "two");
    FAILS(hge_factory_create(hge, "word", NULL), INVALID_ARGUMENT, "refused");
    hge_retain(hge, one);
    hge_release(hge, one);
    NOTES("");
    hge_release(hge, one);
    NOTES("busy:one");
    hge_retain(hge, two);
    hge_factory_destroy(hge, two);
    NOTES("busy:two");
    hge_release(hge, two);
    NOTES("");
    hge_factory_unregister(hge, "word");
    NOTES("busy:three");
    hge_release(hge, three);
    NOTES("");
}

TEST(a_service_is_found_by_version_and_outlives_its_clients) {
    with("base client");
    hge_plugin_install(hge);
    NOTES("base:in client:in");
    CHECK(hge_service_find(hge, "sums", 1, 2));
    FAILS(hge_service_find(hge, "sums", 1, 3), UNSUPPORTED, "version 1.2");
    FAILS(hge_service_find(hge, "sums", 2, 0), UNSUPPORTED, "version 1.2");
    FAILS(hge_service_register(hge, "sums", 1, 0, &info), INVALID_ARGUMENT, "already");
    hge_plugin_uninstall_named(hge, "base");
    NOTES("client:out base:out");
    FAILS(hge_service_find(hge, "sums", 1, 0), NOT_FOUND, "sums");
}

TEST(a_file_that_has_been_replaced_is_loaded_afresh) {
    with("base");
    hge_plugin_install(hge);
    hge_plugin_uninstall(hge);
    NOTES("base:in base:out");
    shell("rm folder/base.so && cp '%s/busy.so' folder/base.so", SUBJECTS);
    hge_plugin_install(hge);
    NOTES("busy:in");
}

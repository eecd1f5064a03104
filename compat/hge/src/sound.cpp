// Effects, music, streams and channels, all in one table, because a stream's or a module's handle is also its channel.
#include "core.h"

namespace {

struct Voice {
    hge_sound sound;
    hge_channel channel;
    uint32_t group;
    // It is one play of an effect, and ends with that.
    bool is_passing, loops;
    int amplification;
    float volume, pan, pitch;
    // Where it goes on from, while it has no channel.
    double position;

    float gain() const { return volume * float(amplification) / 50; }
    bool is_alive() const {
        return hge_channel_is_playing(engine(), channel) || hge_channel_is_paused(engine(), channel);
    }
    double time() const { return is_alive() ? hge_channel_get_position(engine(), channel) : position; }
    bool is_tracker() const { return hge_tracker_get_order_count(engine(), sound); }
};

Table<Voice> voices;

std::unordered_map<hge_channel, HCHANNEL> &passing() {
    static auto *channels = new std::unordered_map<hge_channel, HCHANNEL>;
    return *channels;
}

float share(int percent, int least = 0) { return float(std::clamp(percent, least, 100)) / 100; }
float speed(float pitch) { return pitch > 0 ? std::clamp(pitch, 1 / 128.0f, 16.0f) : 1; }

// Calls `change` with a voice, if there is one, and returns what it does or else `otherwise`.
template <typename Change, typename Result = int> Result with(DWORD handle, Change change, Result otherwise = {}) {
    Voice *voice = voices.find(handle);
    if constexpr (std::is_void_v<decltype(change(*voice))>) {
        if (voice) change(*voice);
        return otherwise;
    } else {
        return voice ? Result(change(*voice)) : otherwise;
    }
}

// Games quit when a load fails, so a file of a format that the engine lacks is a minute of silence.
DWORD load(const char *name, DWORD size, uint32_t group) {
    if (!states.switches[HGE_USESOUND]) return 0;
    bool streams = group != HGE_GROUP_EFFECTS;
    hge_sound sound = size ? hge_sound_load_memory(engine(), name, size, streams)
                           : (streams ? hge_sound_load_stream : hge_sound_load)(engine(), file_name(name).c_str());
    if (!sound && hge_last_error_code() == HGE_ERROR_UNSUPPORTED) {
        hge_log_write(engine(), HGE_LOG_WARNING,
                      ('"' + (size ? "a sound in memory" : to_utf8(name)) + "\" plays as silence").c_str());
        static const float quiet[60 * 100] = {};
        sound = hge_sound_create(engine(), quiet, streams ? std::size(quiet) : 10, 1, 100);
    }
    if (!noting_failure(sound)) return 0;
    if (!streams) hge_sound_set_voice_limit(engine(), sound, 4);
    return voices.add({sound, 0, group, false, false, 50, 1, 0, 1, 0});
}

void stop(Voice &voice) {
    voice.position = voice.time();
    hge_channel_stop(engine(), std::exchange(voice.channel, 0), 0);
}

void start(Voice &voice) {
    hge_play_options options = {};
    options.size = sizeof options;
    options.group = voice.group;
    options.looping = voice.loops;
    options.start = std::exchange(voice.position, 0);
    options.volume = voice.gain();
    options.muted = !voice.gain();
    options.pan = voice.pan;
    options.pitch = voice.pitch;
    voice.channel = hge_sound_play(engine(), voice.sound, &options);
}

HCHANNEL play(DWORD handle, bool loops, int volume, bool rewinds) {
    return with(
        handle,
        [&](Voice &voice) {
            stop(voice);
            voice.loops = loops;
            voice.volume = share(volume);
            voice.pan = 0;
            voice.pitch = 1;
            voice.position *= !rewinds;
            start(voice);
            return handle;
        },
        HCHANNEL());
}

void free_sound(DWORD handle) {
    with(handle, [&](Voice &voice) {
        if (!voice.is_passing) {
            hge_sound_stop(engine(), voice.sound);
            hge_release(engine(), voice.sound);
            voices.remove(handle);
        }
    });
}

void slide(Voice &voice, uint32_t control, float value, float seconds) {
    if (voice.is_alive()) hge_channel_slide(engine(), voice.channel, control, value, std::max(seconds, 0.0f));
}

bool has_part(const Voice &voice, uint32_t part, int index) {
    return voice.is_tracker() && uint32_t(index) < hge_tracker_get_count(engine(), voice.sound, part);
}

void set_part(HMUSIC music, uint32_t part, int index, int volume) {
    with(music, [&](Voice &voice) {
        return has_part(voice, part, index) &&
               hge_tracker_set_volume(engine(), voice.sound, part, index, share(volume));
    });
}

int get_part(HMUSIC music, uint32_t part, int index) {
    return with(
        music,
        [&](Voice &voice) {
            return has_part(voice, part, index)
                       ? std::lround(100 * hge_tracker_get_volume(engine(), voice.sound, part, index))
                       : -1;
        },
        -1);
}

} // namespace

void hedgerow::hge::forget_channel(hge_channel channel) {
    if (auto ended = passing().extract(channel)) voices.remove(ended.mapped());
}

void hedgerow::hge::free_sounds() {
    for (DWORD handle : voices.handles()) free_sound(handle);
}

HEFFECT HGE::Effect_Load(const char *name, DWORD size) { return load(name, size, HGE_GROUP_EFFECTS); }
HMUSIC HGE::Music_Load(const char *name, DWORD size) { return load(name, size, HGE_GROUP_MUSIC); }
HSTREAM HGE::Stream_Load(const char *name, DWORD size) { return load(name, size, HGE_GROUP_STREAMS); }
void HGE::Effect_Free(HEFFECT effect) { free_sound(effect); }
void HGE::Music_Free(HMUSIC music) { free_sound(music); }
void HGE::Stream_Free(HSTREAM stream) { free_sound(stream); }
HCHANNEL HGE::Effect_Play(HEFFECT effect) { return Effect_PlayEx(effect); }
HCHANNEL HGE::Stream_Play(HSTREAM stream, bool loop, int volume) { return play(stream, loop, volume, true); }

HCHANNEL HGE::Effect_PlayEx(HEFFECT effect, int volume, int pan, float pitch, bool loop) {
    Voice *loaded = voices.find(effect);
    if (!loaded || loaded->is_passing || !states.switches[HGE_USESOUND]) return 0;
    Voice voice = {loaded->sound, 0, HGE_GROUP_EFFECTS, true, loop, 50, share(volume), share(pan, -100),
                   speed(pitch),  0};
    start(voice);
    return voice.channel ? passing()[voice.channel] = voices.add(voice) : 0;
}

HCHANNEL HGE::Music_Play(HMUSIC music, bool loop, int volume, int order, int row) {
    int now[] = {0, 0};
    if (order >= 0 || row >= 0) {
        Music_GetPos(music, now, now + 1);
        Music_SetPos(music, order < 0 ? now[0] : order, std::max(row, 0));
    }
    return play(music, loop, volume, false);
}

void HGE::Music_SetAmplification(HMUSIC music, int amplification) {
    with(music, [&](Voice &voice) {
        voice.amplification = std::clamp(amplification, 0, 100);
        slide(voice, HGE_CONTROL_VOLUME, voice.gain(), 0);
    });
}

int HGE::Music_GetAmplification(HMUSIC music) {
    return with(
        music, [](Voice &voice) { return voice.amplification; }, -1);
}

int HGE::Music_GetLength(HMUSIC music) {
    return with(
        music, [](Voice &voice) { return hge_tracker_get_order_count(engine(), voice.sound); }, -1);
}

void HGE::Music_SetPos(HMUSIC music, int order, int row) {
    with(music, [&](Voice &voice) {
        double time = voice.is_tracker() ? hge_tracker_get_time(engine(), voice.sound, order, row) : 0;
        if (voice.is_alive()) hge_channel_seek(engine(), voice.channel, time);
        else voice.position = time;
    });
}

bool HGE::Music_GetPos(HMUSIC music, int *order, int *row) {
    return with(music, [&](Voice &voice) {
        uint32_t place[] = {0, 0};
        if (voice.is_tracker() && (voice.is_alive() || voice.position > 0)) {
            // Only a channel can tell, so stopped music is given a silent one for a moment.
            Voice asked = voice;
            if (!voice.is_alive()) {
                asked.volume = 0;
                start(asked);
            }
            hge_tracker_get_row(engine(), asked.channel, place, place + 1);
            if (asked.channel != voice.channel) stop(asked);
        }
        *order = int(place[0]);
        *row = int(place[1]);
        return true;
    });
}

void HGE::Music_SetInstrVolume(HMUSIC music, int instrument, int volume) {
    set_part(music, HGE_TRACKER_INSTRUMENT, instrument, volume);
}

int HGE::Music_GetInstrVolume(HMUSIC music, int instrument) {
    return get_part(music, HGE_TRACKER_INSTRUMENT, instrument);
}

void HGE::Music_SetChannelVolume(HMUSIC music, int channel, int volume) {
    set_part(music, HGE_TRACKER_CHANNEL, channel, volume);
}

int HGE::Music_GetChannelVolume(HMUSIC music, int channel) { return get_part(music, HGE_TRACKER_CHANNEL, channel); }

void HGE::Channel_SetPanning(HCHANNEL channel, int pan) { Channel_SlideTo(channel, 0, -1, std::max(pan, -100)); }
void HGE::Channel_SetVolume(HCHANNEL channel, int volume) { Channel_SlideTo(channel, 0, std::max(volume, 0)); }
void HGE::Channel_SetPitch(HCHANNEL channel, float pitch) { Channel_SlideTo(channel, 0, -1, -101, pitch); }
void HGE::Channel_Stop(HCHANNEL channel) { with(channel, stop); }

void HGE::Channel_Pause(HCHANNEL channel) {
    with(channel,
         [](Voice &voice) { return voice.is_alive() && hge_channel_set_paused(engine(), voice.channel, true); });
}

void HGE::Channel_Resume(HCHANNEL channel) {
    with(channel, [](Voice &voice) {
        if (voice.is_alive()) hge_channel_set_paused(engine(), voice.channel, false);
        else if (voice.group != HGE_GROUP_EFFECTS) start(voice);
    });
}

// What PauseAll has paused. Those that were paused before it stay so.
static std::vector<HCHANNEL> &suspended() {
    static auto *channels = new std::vector<HCHANNEL>;
    return *channels;
}

void HGE::Channel_PauseAll() {
    for (DWORD channel : voices.handles()) {
        if (Channel_IsPlaying(channel)) {
            Channel_Pause(channel);
            suspended().push_back(channel);
        }
    }
}

void HGE::Channel_ResumeAll() {
    for (HCHANNEL channel : std::exchange(suspended(), {})) {
        if (with(channel, [](Voice &voice) { return voice.is_alive(); })) Channel_Resume(channel);
    }
}

void HGE::Channel_StopAll() {
    for (DWORD channel : voices.handles()) Channel_Stop(channel);
}

bool HGE::Channel_IsPlaying(HCHANNEL channel) {
    return with(channel, [](Voice &voice) { return hge_channel_is_playing(engine(), voice.channel); });
}

bool HGE::Channel_IsSliding(HCHANNEL channel) {
    return with(channel, [](Voice &voice) { return hge_channel_is_sliding(engine(), voice.channel); });
}

float HGE::Channel_GetLength(HCHANNEL channel) {
    return with(
        channel, [](Voice &voice) { return hge_sound_get_length(engine(), voice.sound); }, -1.0f);
}

float HGE::Channel_GetPos(HCHANNEL channel) {
    return with(
        channel, [](Voice &voice) { return voice.time(); }, -1.0f);
}

void HGE::Channel_SetPos(HCHANNEL channel, float seconds) {
    seconds = std::max(seconds, 0.0f);
    with(channel, [&](Voice &voice) {
        if (voice.is_alive()) hge_channel_seek(engine(), voice.channel, seconds);
        else voice.position = seconds;
    });
}

void HGE::Channel_SlideTo(HCHANNEL channel, float seconds, int volume, int pan, float pitch) {
    with(channel, [&](Voice &voice) {
        if (volume >= 0) {
            voice.volume = share(volume);
            slide(voice, HGE_CONTROL_VOLUME, voice.gain(), seconds);
        }
        if (pan >= -100) slide(voice, HGE_CONTROL_PAN, voice.pan = share(pan, -100), seconds);
        if (pitch > 0) slide(voice, HGE_CONTROL_PITCH, voice.pitch = speed(pitch), seconds);
        if (volume == -2) hge_channel_stop(engine(), voice.channel, std::max(seconds, 0.0f));
    });
}

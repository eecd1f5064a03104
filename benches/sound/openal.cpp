// Usage: openal mono|stereo COUNT. OpenAL Soft's loopback device, with its default resampler and no limiter.
#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alext.h>

#include <cmath>

#include "voices.h"

int main(int argc, char **argv) {
    require(argc == 3, "a workload and a count");
    int channels = std::string(argv[1]) == "stereo" ? 2 : 1;
    ALCdevice *device = alcLoopbackOpenDeviceSOFT(nullptr);
    const ALCint attributes[] = {ALC_FORMAT_CHANNELS_SOFT,
                                 ALC_STEREO_SOFT,
                                 ALC_FORMAT_TYPE_SOFT,
                                 ALC_FLOAT_SOFT,
                                 ALC_FREQUENCY,
                                 RATE,
                                 ALC_MONO_SOURCES,
                                 1024,
                                 ALC_HRTF_SOFT,
                                 ALC_FALSE,
                                 ALC_OUTPUT_LIMITER_SOFT,
                                 ALC_FALSE,
                                 0};
    require(device && alcMakeContextCurrent(alcCreateContext(device, attributes)), "a loopback device");
    ALuint buffer, source;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, channels == 2 ? AL_FORMAT_STEREO_FLOAT32 : AL_FORMAT_MONO_FLOAT32, noise(channels).data(),
                 RATE * channels * 4, RATE);
    for (int voice = 0; voice < std::atoi(argv[2]); voice++) {
        alGenSources(1, &source);
        alSourcei(source, AL_BUFFER, buffer);
        alSourcei(source, AL_LOOPING, AL_TRUE);
        alSourcef(source, AL_PITCH, next_pitch());
        float pan = next_pan();
        alSource3f(source, AL_POSITION, pan, 0, -std::sqrt(1 - pan * pan));
        alSourcePlay(source);
    }
    std::vector<float> mix(2 * FRAME);
    measure([&] { alcRenderSamplesSOFT(device, mix.data(), FRAME); });
    require(alGetError() == AL_NO_ERROR && mix[FRAME] != 0, "a mix");
    alcCloseDevice(device);
}

// The application and its view.
#include "internal.h"

namespace cocos2d {

static CCApplication *application;
detail::Launch detail::launch;

CCApplication::CCApplication() { application = this; }
CCApplication::~CCApplication() { application = nullptr; }
CCApplication *CCApplication::sharedApplication() { return application; }

void CCApplication::setAnimationInterval(double seconds) {
    if (seconds > 0) hge_timer_setfps(engine(), std::max(int(lround(1 / std::max(seconds, 1e-4))), 1));
}

ccLanguageType CCApplication::getCurrentLanguage() {
    const char *locale = getenv("LANG");
    const char *codes[] = {"en", "zh", "fr", "it", "de", "es", "nl", "ru", "ko", "ja", "hu", "pt", "ar"};
    auto *found =
        std::find_if(codes, std::end(codes), [=](const char *code) { return locale && !strncmp(locale, code, 2); });
    return ccLanguageType((found - codes) % std::size(codes));
}

TargetPlatform CCApplication::getTargetPlatform() {
    switch (launch.platform) {
    case CC_PLATFORM_IOS: return kTargetIphone;
    case CC_PLATFORM_ANDROID: return kTargetAndroid;
    case CC_PLATFORM_WIN32: return kTargetWindows;
    case CC_PLATFORM_MAC: return kTargetMacOS;
    default: return kTargetLinux;
    }
}

int CCApplication::run() {
    if (!ensureFrame()) return 1;
    if (!applicationDidFinishLaunching()) return 0;
    while (!director()->hasEnded()) director()->mainLoop();
    return 0;
}

CCEGLView *CCEGLView::sharedOpenGLView() {
    static auto *view = new CCEGLView;
    return view;
}

const CCSize &CCEGLView::getFrameSize() const {
    const hedgerow::Settings &given = hedgerow::settings();
    if (!m_frame.width)
        const_cast<CCEGLView *>(this)->setFrameSize(float(given.width > 0 ? given.width : 800),
                                                    float(given.height > 0 ? given.height : 480));
    return m_frame;
}

void CCEGLView::setFrameSize(float width, float height) {
    if (!hge_screen_set_design(engine(), width, height, HGE_SCALE_SHOW_ALL)) return;
    m_frame = m_design = {width, height};
    m_viewport = {CCPointZero, m_frame};
    m_scale = {1, 1};
    setFrameZoomFactor(m_zoom);
}

void CCEGLView::setFrameZoomFactor(float factor) {
    CCSize size = getFrameSize() * (m_zoom = factor);
    hge_window_set_size(engine(), uint32_t(size.width), uint32_t(size.height));
}

void CCEGLView::setViewName(const char *title) {
    hge_window_set_title(engine(), hedgerow::to_utf8((m_title = title ? title : "").c_str()).c_str());
}

void CCEGLView::setDesignResolutionSize(float width, float height, ResolutionPolicy policy) {
    if (!(width > 0 && height > 0)) return;
    CCSize frame = getFrameSize();
    float across = frame.width / width, up = frame.height / height;
    if (policy == kResolutionNoBorder) across = up = std::max(across, up);
    if (policy == kResolutionShowAll) across = up = std::min(across, up);
    if (policy == kResolutionFixedHeight) width = ceilf(frame.width / (across = up));
    if (policy == kResolutionFixedWidth) height = ceilf(frame.height / (up = across));
    m_design = {width, height};
    m_scale = {across, up};
    m_policy = policy;
    m_viewport.size = ccpCompMult(m_design, m_scale);
    m_viewport.origin = (frame - m_viewport.size) / 2;
    director()->setGLDefaultValues();
}

CCSize CCEGLView::getVisibleSize() const {
    return m_policy == kResolutionNoBorder ? CCSize(m_frame.width / m_scale.x, m_frame.height / m_scale.y)
                                           : getDesignResolutionSize();
}

CCRect CCEGLView::inPixels(float x, float y, float width, float height) const {
    return {ccpCompOp(ccpCompMult({x, y}, m_scale) + m_viewport.origin, truncf),
            ccpCompOp(ccpCompMult({width, height}, m_scale), truncf)};
}

void CCEGLView::setViewPortInPoints(float x, float y, float width, float height) {
    ensureFrame();
    readSpace();
    space.viewport = inPixels(x, y, width, height);
    writeClip();
}

void CCEGLView::setScissorInPoints(float x, float y, float width, float height) {
    space.scissor = inPixels(x, y, width, height);
    writeClip();
}

CCRect CCEGLView::getScissorRect() {
    CCPoint unit(1 / m_scale.x, 1 / m_scale.y);
    return {ccpCompMult(space.scissor.origin - m_viewport.origin, unit), ccpCompMult(space.scissor.size, unit)};
}

void CCEGLView::setIMEKeyboardState(bool isOpen) {
    if (isOpen) hge_ime_start(engine(), 0, 0, 0, 0);
    else hge_ime_stop(engine());
}

void CCEGLView::end() { director()->end(); }

void CCEGLView::handleTouches(unsigned int phase, int count, const int ids[], const float xs[], const float ys[]) {
    CCSet *touches = CCSet::create();
    for (int i = 0; i < count; i++) {
        auto *finger = std::find_if(m_fingers, std::end(m_fingers),
                                    [&](auto &each) { return each.second && each.first == ids[i]; });
        if (phase == CCTOUCHBEGAN && finger == std::end(m_fingers))
            finger = std::find_if(m_fingers, std::end(m_fingers), [](auto &each) { return !each.second; });
        if (finger == std::end(m_fingers)) continue;
        if (!finger->second) *finger = {ids[i], new CCTouch};
        finger->second->setTouchInfo(int(finger - m_fingers), (xs[i] - m_viewport.origin.x) / m_scale.x,
                                     (ys[i] - m_viewport.origin.y) / m_scale.y);
        touches->addObject(finger->second);
        if (phase >= CCTOUCHENDED) drop(finger->second);
    }
    if (touches->count()) director()->getTouchDispatcher()->touches(touches, nullptr, phase);
}

} // namespace cocos2d

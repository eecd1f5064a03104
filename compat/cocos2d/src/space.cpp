// The matrix stacks, the viewport and targets, as the engine's drawing state. Whenever the plane z = 0 faces the eye,
// as it does under the usual perspective, the matrices come down to a flat transform, which is the engine's fast path.
#include "internal.h"

namespace cocos2d::detail {

static const kmMat4 IDENTITY = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
Space space = {IDENTITY, IDENTITY, CCAffineTransformIdentity, {}, {}, 0, false, false};

static kmMat4 operator*(const kmMat4 &left, const kmMat4 &right) {
    kmMat4 made;
    return *kmMat4Multiply(&made, &left, &right);
}

static CCAffineTransform current() {
    CCAffineTransform now = space.given;
    hge_gfx_get_transform(engine(), &now.a);
    return now;
}

void readSpace() {
    CCAffineTransform now = current();
    if (CCAffineTransformEqualToTransform(now, space.given) ||
        space.given.a * space.given.d == space.given.b * space.given.c)
        return;
    CCAffineTransform since = CCAffineTransformConcat(now, CCAffineTransformInvert(space.given));
    kmMat4 matrix;
    CGAffineToGL(&since, matrix.mat);
    space.modelView = space.modelView * matrix;
    space.given = now;
}

// To the engine's units, and a depth of 0 to 1.
static kmMat4 toCanvas() {
    CCSize half = space.viewport.size / 2;
    float flip = space.height ? -1 : 1;
    kmMat4 view = {{half.width, 0, 0, 0, 0, flip * half.height, 0, 0, 0, 0, 0.5f, 0, space.viewport.getMidX(),
                    space.height + flip * space.viewport.getMidY(), 0.5f, 1}};
    return view * space.projection * space.modelView;
}

static bool isFlat(const float *m) {
    return fabsf(m[3]) + fabsf(m[7]) < 1e-9f * fabsf(m[15]) && m[14] >= 0 && m[14] <= m[15];
}

static CCAffineTransform flattened(const float *m) {
    return {m[0] / m[15], m[1] / m[15], m[4] / m[15], m[5] / m[15], m[12] / m[15], m[13] / m[15]};
}

bool flatTransform(CCAffineTransform *transform) {
    readSpace();
    kmMat4 whole = toCanvas();
    return isFlat(whole.mat) && (*transform = flattened(whole.mat), true);
}

void writeSpace(bool inDepth) {
    kmMat4 whole = toCanvas();
    bool testsDepth = gl.testsDepth && space.hasDepth;
    bool isPlain = isFlat(whole.mat) && !inDepth && !testsDepth && !gl.isHandedOver;
    // What is not a number draws nothing.
    if (!std::all_of(whole.mat, whole.mat + 16, [](float value) { return std::isfinite(value); })) {
        whole = {};
        isPlain = false;
    }
    space.given = isPlain ? flattened(whole.mat) : CCAffineTransformIdentity;
    hge_gfx_set_projection(engine(), isPlain ? nullptr : whole.mat);
    hge_gfx_set_transform(engine(), &space.given.a);
    hge_gfx_set_y_up(engine(), true);
    hge_gfx_set_depth(engine(), testsDepth ? HGE_DEPTH_WRITE : HGE_DEPTH_OFF);
}

void writeClip() {
    if (!ensureFrame()) return;
    leaveGL();
    readSpace();
    hge_gfx_set_transform(engine(), nullptr);
    for (const CCRect *area : {&space.viewport, space.isScissored ? &space.scissor : &space.viewport}) {
        float top = space.height ? space.height - area->getMaxY() : area->origin.y;
        (area == &space.viewport ? hge_gfx_set_clip : hge_gfx_intersect_clip)(
            engine(), area->origin.x, top, std::max(area->size.width, 0.0f), std::max(area->size.height, 0.0f));
    }
    writeSpace();
}

static std::vector<Space> outerSpaces;

void beginTarget(CCTexture2D *target, bool hasDepth) {
    ensureFrame();
    leaveGL();
    readSpace();
    outerSpaces.push_back(space);
    hge_gfx_begin_target(engine(), target->getEngineTexture());
    space.viewport = {CCPointZero, target->getContentSizeInPixels()};
    space.height = 0;
    space.isScissored = false;
    space.hasDepth = hasDepth;
    writeSpace();
}

void endTarget() {
    if (outerSpaces.empty()) return;
    leaveGL();
    hge_gfx_end_target(engine());
    space = outerSpaces.back();
    outerSpaces.pop_back();
    writeSpace();
}

static kmGLEnum mode = KM_GL_MODELVIEW;
static kmMat4 textureMatrix = IDENTITY;
static std::vector<kmMat4> stacks[3];

static kmMat4 &matrixOf(kmGLEnum which) {
    readSpace();
    return which == KM_GL_MODELVIEW ? space.modelView : which == KM_GL_PROJECTION ? space.projection : textureMatrix;
}

static std::vector<kmMat4> &stack() { return stacks[(mode - KM_GL_MODELVIEW) % 3]; }

} // namespace cocos2d::detail

void kmGLMatrixMode(kmGLEnum wanted) { mode = wanted; }
void kmGLPushMatrix() { stack().push_back(matrixOf(mode)); }

void kmGLPopMatrix() {
    if (!stack().empty()) {
        kmGLLoadMatrix(&stack().back());
        stack().pop_back();
    }
}

void kmGLLoadIdentity() { kmGLLoadMatrix(&IDENTITY); }

void kmGLLoadMatrix(const kmMat4 *matrix) {
    matrixOf(mode) = *matrix;
    writeSpace();
}

void kmGLMultMatrix(const kmMat4 *matrix) {
    kmMat4Multiply(&matrixOf(mode), &matrixOf(mode), matrix);
    writeSpace();
}

// Under GL the engine's viewport is the whole surface, so the projection makes up the difference.
void kmGLGetMatrix(kmGLEnum which, kmMat4 *out) {
    kmMat4 whole, back;
    *out = matrixOf(which);
    if (which == KM_GL_PROJECTION && gl.isHandedOver && hge_gfx_get_matrix(engine(), whole.mat) &&
        kmMat4Inverse(&back, &space.modelView))
        *out = whole * back;
}

void kmGLTranslatef(float x, float y, float z) {
    kmMat4 matrix;
    kmGLMultMatrix(kmMat4Translation(&matrix, x, y, z));
}

void kmGLScalef(float x, float y, float z) {
    kmMat4 matrix;
    kmGLMultMatrix(kmMat4Scaling(&matrix, x, y, z));
}

void kmGLRotatef(float degrees, float x, float y, float z) {
    kmMat4 matrix;
    kmVec3 axis = {x, y, z};
    kmGLMultMatrix(kmMat4RotationAxisAngle(&matrix, &axis, CC_DEGREES_TO_RADIANS(degrees)));
}

// The part of kazmath that games use. The stacks are those that everything is drawn through.
#ifndef HEDGEROW_COCOS2D_MATRICES_H
#define HEDGEROW_COCOS2D_MATRICES_H

#define KM_GL_MODELVIEW 0x1700
#define KM_GL_PROJECTION 0x1701
#define KM_GL_TEXTURE 0x1702
#define kmPI 3.141592f

typedef float kmScalar;
typedef unsigned int kmGLEnum;
// clang-format off
struct kmVec2 { kmScalar x, y; };
struct kmVec3 { kmScalar x, y, z; };
struct kmVec4 { kmScalar x, y, z, w; };
struct kmMat4 { kmScalar mat[16]; };
// clang-format on

inline kmVec3 *kmVec3Fill(kmVec3 *out, kmScalar x, kmScalar y, kmScalar z) {
    *out = {x, y, z};
    return out;
}

inline kmMat4 *kmMat4Assign(kmMat4 *out, const kmMat4 *in) {
    *out = *in;
    return out;
}

inline kmMat4 *kmMat4Scaling(kmMat4 *out, kmScalar x, kmScalar y, kmScalar z) {
    *out = {{x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1}};
    return out;
}

inline kmMat4 *kmMat4Translation(kmMat4 *out, kmScalar x, kmScalar y, kmScalar z) {
    *out = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1}};
    return out;
}

inline kmMat4 *kmMat4Identity(kmMat4 *out) { return kmMat4Scaling(out, 1, 1, 1); }
kmMat4 *kmMat4Multiply(kmMat4 *out, const kmMat4 *left, const kmMat4 *right);
// NULL if there is none.
kmMat4 *kmMat4Inverse(kmMat4 *out, const kmMat4 *in);
kmMat4 *kmMat4RotationAxisAngle(kmMat4 *out, const kmVec3 *axis, kmScalar radians);
kmMat4 *kmMat4PerspectiveProjection(kmMat4 *out, kmScalar degrees, kmScalar aspect, kmScalar nearest,
                                    kmScalar farthest);
kmMat4 *kmMat4OrthographicProjection(kmMat4 *out, kmScalar left, kmScalar right, kmScalar bottom, kmScalar top,
                                     kmScalar nearest, kmScalar farthest);
kmMat4 *kmMat4LookAt(kmMat4 *out, const kmVec3 *eye, const kmVec3 *centre, const kmVec3 *up);
kmVec3 *kmVec3Transform(kmVec3 *out, const kmVec3 *in, const kmMat4 *matrix);
kmVec3 *kmVec3TransformCoord(kmVec3 *out, const kmVec3 *in, const kmMat4 *matrix);

void kmGLMatrixMode(kmGLEnum mode);
void kmGLPushMatrix();
void kmGLPopMatrix();
void kmGLLoadIdentity();
void kmGLLoadMatrix(const kmMat4 *matrix);
void kmGLMultMatrix(const kmMat4 *matrix);
void kmGLGetMatrix(kmGLEnum mode, kmMat4 *out);
void kmGLTranslatef(float x, float y, float z);
void kmGLScalef(float x, float y, float z);
void kmGLRotatef(float degrees, float x, float y, float z);

#endif

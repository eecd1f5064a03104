// Matrices are column by column.
#include "internal.h"

kmMat4 *kmMat4Multiply(kmMat4 *out, const kmMat4 *left, const kmMat4 *right) {
    kmMat4 made = {};
    for (int at = 0; at < 16; at++) {
        for (int k = 0; k < 4; k++) made.mat[at] += left->mat[k * 4 + at % 4] * right->mat[at / 4 * 4 + k];
    }
    *out = made;
    return out;
}

kmMat4 *kmMat4Inverse(kmMat4 *out, const kmMat4 *in) {
    double rows[4][8];
    for (int at = 0; at < 16; at++) {
        rows[at / 4][at % 4] = in->mat[at];
        rows[at / 4][4 + at % 4] = at % 5 == 0;
    }
    for (int k = 0; k < 4; k++) {
        std::swap(rows[k],
                  *std::max_element(rows + k, rows + 4, [k](auto &a, auto &b) { return fabs(a[k]) < fabs(b[k]); }));
        double pivot = rows[k][k];
        if (!pivot) return nullptr;
        for (double &value : rows[k]) value /= pivot;
        for (int other = 0; other < 4; other++) {
            double factor = other == k ? 0 : rows[other][k];
            for (int at = 0; at < 8; at++) rows[other][at] -= factor * rows[k][at];
        }
    }
    for (int at = 0; at < 16; at++) out->mat[at] = float(rows[at / 4][4 + at % 4]);
    return out;
}

static float dot(kmVec3 a, kmVec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

static kmVec3 cross(kmVec3 a, kmVec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static kmVec3 unit(kmVec3 a) {
    float length = sqrtf(dot(a, a));
    return length ? kmVec3{a.x / length, a.y / length, a.z / length} : a;
}

kmMat4 *kmMat4RotationAxisAngle(kmMat4 *out, const kmVec3 *axis, kmScalar radians) {
    auto [x, y, z] = unit(*axis);
    float c = cosf(radians), s = sinf(radians), k = 1 - c;
    *out = {{c + x * x * k, z * s + x * y * k, x * z * k - y * s, 0, x * y * k - z * s, c + y * y * k,
             x * s + y * z * k, 0, y * s + x * z * k, y * z * k - x * s, c + z * z * k, 0, 0, 0, 0, 1}};
    return out;
}

kmMat4 *kmMat4PerspectiveProjection(kmMat4 *out, kmScalar degrees, kmScalar aspect, kmScalar nearest,
                                    kmScalar farthest) {
    float focus = 1 / tanf(CC_DEGREES_TO_RADIANS(degrees / 2)), depth = farthest - nearest;
    *out = {{focus / aspect, 0, 0, 0, 0, focus, 0, 0, 0, 0, -(farthest + nearest) / depth, -1, 0, 0,
             -2 * nearest * farthest / depth, 0}};
    return out;
}

kmMat4 *kmMat4OrthographicProjection(kmMat4 *out, kmScalar left, kmScalar right, kmScalar bottom, kmScalar top,
                                     kmScalar nearest, kmScalar farthest) {
    float width = right - left, height = top - bottom, depth = farthest - nearest;
    *out = {{2 / width, 0, 0, 0, 0, 2 / height, 0, 0, 0, 0, -2 / depth, 0, -(right + left) / width,
             -(top + bottom) / height, -(farthest + nearest) / depth, 1}};
    return out;
}

kmMat4 *kmMat4LookAt(kmMat4 *out, const kmVec3 *eye, const kmVec3 *centre, const kmVec3 *up) {
    kmVec3 z = unit({eye->x - centre->x, eye->y - centre->y, eye->z - centre->z});
    kmVec3 x = unit(cross(*up, z));
    kmVec3 y = cross(z, x);
    *out = {{x.x, y.x, z.x, 0, x.y, y.y, z.y, 0, x.z, y.z, z.z, 0, -dot(x, *eye), -dot(y, *eye), -dot(z, *eye), 1}};
    return out;
}

static float row(const kmVec3 *in, const kmMat4 *matrix, int which) {
    const float *m = matrix->mat + which;
    return dot(*in, {m[0], m[4], m[8]}) + m[12];
}

kmVec3 *kmVec3Transform(kmVec3 *out, const kmVec3 *in, const kmMat4 *matrix) {
    return kmVec3Fill(out, row(in, matrix, 0), row(in, matrix, 1), row(in, matrix, 2));
}

kmVec3 *kmVec3TransformCoord(kmVec3 *out, const kmVec3 *in, const kmMat4 *matrix) {
    float w = row(in, matrix, 3);
    return kmVec3Fill(out, row(in, matrix, 0) / w, row(in, matrix, 1) / w, row(in, matrix, 2) / w);
}

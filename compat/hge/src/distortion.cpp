#include "core.h"

#include <hgedistort.h>

hgeDistortionMesh::hgeDistortionMesh(int columns, int rows)
    : nCols(std::max(columns, 2)), nRows(std::max(rows, 2)), nodes(size_t(nCols) * nRows), tx(0), ty(0), width(0),
      height(0), quad{{}, 0, BLEND_DEFAULT_Z} {
    Clear();
}

hgeVertex &hgeDistortionMesh::node(int column, int row) const {
    static hgeVertex outside;
    return column >= 0 && column < nCols && row >= 0 && row < nRows ? nodes[row * nCols + column] : outside = {};
}

// What a displacement counts from.
hgeVertex hgeDistortionMesh::origin(int column, int row, int reference) const {
    if (reference == HGEDISP_TOPLEFT) return {};
    if (reference == HGEDISP_CENTER) return {width / 2, height / 2, 0, 0, 0, 0};
    return {width / float(nCols - 1) * float(column), height / float(nRows - 1) * float(row), 0, 0, 0, 0};
}

void hgeDistortionMesh::SetDisplacement(int column, int row, float dx, float dy, int reference) {
    hgeVertex from = origin(column, row, reference), &moved = node(column, row);
    moved.x = from.x + dx;
    moved.y = from.y + dy;
}

void hgeDistortionMesh::GetDisplacement(int column, int row, float *dx, float *dy, int reference) const {
    hgeVertex from = origin(column, row, reference), moved = node(column, row);
    *dx = moved.x - from.x;
    *dy = moved.y - from.y;
}

void hgeDistortionMesh::Clear(DWORD color, float z) {
    for (int at = 0; at < nCols * nRows; at++) {
        SetDisplacement(at % nCols, at / nCols, 0, 0, HGEDISP_NODE);
        nodes[at].col = color;
        nodes[at].z = z;
    }
}

void hgeDistortionMesh::SetTextureRect(float x, float y, float w, float h) {
    tx = x;
    ty = y;
    width = w;
    height = h;
    float across = quad.tex ? float(hge->Texture_GetWidth(quad.tex)) : w;
    float down = quad.tex ? float(hge->Texture_GetHeight(quad.tex)) : h;
    for (int at = 0; at < nCols * nRows; at++) {
        SetDisplacement(at % nCols, at / nCols, 0, 0, HGEDISP_NODE);
        nodes[at].tx = across ? (x + nodes[at].x) / across : 0;
        nodes[at].ty = down ? (y + nodes[at].y) / down : 0;
    }
}

void hgeDistortionMesh::Render(float x, float y) {
    static std::vector<hgeVertex> corners;
    corners.resize(4 * size_t(nCols - 1) * (nRows - 1));
    hgeVertex *corner = corners.data();
    for (int row = 0; row < nRows - 1; row++) {
        for (int at = row * nCols; at < (row + 1) * nCols - 1; at++) {
            for (int offset : {0, 1, nCols + 1, nCols}) {
                *corner = nodes[at + offset];
                corner->x += x;
                corner++->y += y;
            }
        }
    }
    draw(HGEPRIM_QUADS, corners.data(), corners.size(), quad.tex, quad.blend);
}

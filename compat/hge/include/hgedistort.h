#ifndef HGEDISTORT_H
#define HGEDISTORT_H

#include "hge.h"

const int HGEDISP_NODE = 0, HGEDISP_TOPLEFT = 1, HGEDISP_CENTER = 2;

// A grid of nodes. One that is outside it is ignored, and reads as 0.
class hgeDistortionMesh : public hgeReference {
public:
    hgeDistortionMesh(int columns, int rows);

    void Render(float x, float y);
    void Clear(DWORD color = 0xFFFFFFFF, float z = 0.5f);

    void SetTexture(HTEXTURE texture) { quad.tex = texture; }
    void SetTextureRect(float x, float y, float w, float h);
    void SetBlendMode(int blend) { quad.blend = blend; }
    void SetZ(int column, int row, float z) { node(column, row).z = z; }
    void SetColor(int column, int row, DWORD color) { node(column, row).col = color; }
    void SetDisplacement(int column, int row, float dx, float dy, int reference);

    HTEXTURE GetTexture() const { return quad.tex; }
    void GetTextureRect(float *x, float *y, float *w, float *h) const {
        *x = tx;
        *y = ty;
        *w = width;
        *h = height;
    }
    int GetBlendMode() const { return quad.blend; }
    float GetZ(int column, int row) const { return node(column, row).z; }
    DWORD GetColor(int column, int row) const { return node(column, row).col; }
    void GetDisplacement(int column, int row, float *dx, float *dy, int reference) const;
    int GetRows() const { return nRows; }
    int GetCols() const { return nCols; }

private:
    hgeVertex &node(int column, int row) const;
    hgeVertex origin(int column, int row, int reference) const;

    int nCols, nRows;
    mutable std::vector<hgeVertex> nodes;
    float tx, ty, width, height;
    hgeQuad quad;
};

#endif

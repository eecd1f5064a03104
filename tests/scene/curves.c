/* The curves that need no engine. */
#include "check.h"

static const float CORNERS[] = {0, 0, 0, 8, 16, 8, 16, 0};

TEST(a_bezier_curve_and_a_spline_follow_their_polynomials) {
    float x, y;
    CHECK(hge_curve_bezier(CORNERS, 0.25f, &x, &y));
    NEAR(x, 16 * (9 + 1) / 64.0);
    NEAR(y, 8 * (27 + 9) / 64.0);
    CHECK(hge_curve_cardinal(CORNERS, 0, 0.5f, &x, &y));
    NEAR(x, 8);
    NEAR(y, 8 * 18 / 16.0);
    CHECK(hge_curve_cardinal(CORNERS, 1, 0.5f, NULL, &y));
    NEAR(y, 8);
    FAILS(hge_curve_bezier(NULL, 0, &x, &y), INVALID_ARGUMENT, "points is NULL");
}

TEST(each_hop_rises_to_one) {
    NEAR(hge_curve_hops(2, 0.125f), 0.75);
    NEAR(hge_curve_hops(2, 0.75f), 1);
    NEAR(hge_curve_hops(2, 1), 0);
}

/* The area of the triangles, and in `middle` their centre of mass. */
static double swept(float turns, double *middle) {
    float points[128];
    double area = 0, moment = 0;
    size_t count = hge_curve_sweep(0.5f, 0.5f, turns, points, 64);
    for (const float *p = points; p < points + 2 * count; p += 6) {
        double part = fabs((p[2] - p[0]) * (p[5] - p[1]) - (p[4] - p[0]) * (p[3] - p[1])) / 2;
        area += part;
        moment += part * (p[0] + p[2] + p[4]) / 3;
    }
    *middle = moment / area;
    return area;
}

TEST(a_sweep_covers_its_share_of_the_square_on_its_side) {
    double middle;
    NEAR(swept(0.375f, &middle), 0.375);
    NEAR(swept(-0.5f, &middle), 0.5);
    NEAR(middle, 0.25);
    NEAR(swept(1, &middle), 1);
    EQUAL(hge_curve_sweep(0.5f, 0.5f, 0, NULL, 0), 0);
}

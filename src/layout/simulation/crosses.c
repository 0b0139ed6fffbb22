#include "layout/simulation/crosses.h"

static inline void move_cross(ParticleSystem *particles, int spot, const int *tips, Point centre,
                              Point arm)
{
    arm = point_scale(point_normalize(arm), ARM_LENGTH);
    particles_displace(particles, particle_from_node(spot), centre);
    for (int i = 0; i < 4; i++) {
        particles_displace(particles, tips[i], point_add(centre, arm));
        arm = point_rotate_clockwise(arm);
    }
}

void crosses_move(ParticleSystem *particles, int spot, Point centre, Point arm)
{
    int tips[4];
    particles_get_tips(particles, spot, tips);
    move_cross(particles, spot, tips, centre, arm);
}

void crosses_project(ParticleSystem *particles)
{
    for (int spot = 0; particles->graph->brussels && spot < particles->graph->spot_count; spot++) {
        int tips[4];
        particles_get_tips(particles, spot, tips);
        Point centre = particles_get_point(particles, particle_from_node(spot));
        Point arm = {0, 0};
        for (int i = 0; i < 4; i++) {
            centre = point_add(centre, particles_get_point(particles, tips[i]));
            /* Rotates each tip into the direction of the first. */
            arm = point_rotate_clockwise(point_add(arm, particles_get_point(particles, tips[i])));
        }
        move_cross(particles, spot, tips, point_scale(centre, 0.2), arm);
    }
}

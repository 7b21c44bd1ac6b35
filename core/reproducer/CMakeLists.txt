clgauge_layer(reproducer USES platform)

file(GLOB_RECURSE parts CONFIGURE_DEPENDS parts/*.c)
qt_add_resources(clgauge_reproducer reproducer PREFIX /reproducer BASE parts FILES ${parts})

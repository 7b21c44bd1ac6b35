clgauge_layer(window WIDGETS MOC USES importui pages share sidebar)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.json)
qt_add_resources(clgauge_window examples PREFIX /examples BASE ${PROJECT_SOURCE_DIR}/resources/examples FILES ${examples})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
list(FILTER manual EXCLUDE REGEX "/docs/builders/[^/]*$")
qt_add_resources(clgauge_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

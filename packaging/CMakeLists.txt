include(GNUInstallDirs)

install(TARGETS halfbound)
install(FILES halfbound.service DESTINATION lib/systemd/system)
install(FILES halfbound.sysusers DESTINATION lib/sysusers.d RENAME halfbound.conf)
install(FILES halfbound.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PROJECT_SOURCE_DIR}/README.md" TYPE DOC)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC)
# Only when it is asked for, so that installing again never costs a club its settings.
install(FILES halfbound.yaml DESTINATION /etc/halfbound COMPONENT settings EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};halfbound;ALL;/"
                                 "${PROJECT_BINARY_DIR};halfbound;settings;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Halfbound project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "referee for tabletop wargames over the network")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A club's server for miniatures battles under Wally Simon's rules, with its
browser client, campaigns and an archive. It keeps everything in one SQLite
file.")
set(CPACK_DEBIAN_FILE_NAME halfbound.deb)
# So that apt takes any later build for an upgrade.
string(TIMESTAMP CPACK_DEBIAN_PACKAGE_RELEASE "%Y%m%d.%H%M%S" UTC)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, systemd-standalone-sysusers | systemd-sysusers")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS caddy)
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA debian/*)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)

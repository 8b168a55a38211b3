set_target_properties(escarp PROPERTIES
    OUTPUT_NAME Escarp
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${desktop}/Info.plist.in)
set_target_properties(escarp-cli escarp-script-host PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

set(contents Escarp.app/Contents)
set(data_folder ${contents}/Resources)
set(manual_folder ${contents}/Resources/manual)
install(TARGETS escarp escarp-cli escarp-script-host BUNDLE DESTINATION . RUNTIME DESTINATION ${contents}/MacOS)
install(FILES ${desktop}/escarp.icns DESTINATION ${data_folder})
install(FILES ${text_fonts} DESTINATION ${data_folder}/fonts)
escarp_deploy_qt("
    EXECUTABLE Escarp.app
    ADDITIONAL_EXECUTABLES ${contents}/MacOS/escarp-cli ${contents}/MacOS/escarp-script-host
    DEPLOY_TOOL_OPTIONS \"-qmldir=${PROJECT_SOURCE_DIR}/qml\"")

set(CPACK_GENERATOR DragNDrop)

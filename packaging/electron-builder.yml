# The installers. Paths are from the repository's root, where `out/` must be built first.
appId: app.foretell.desktop
copyright: Foretell contributors
artifactName: foretell-${version}-${os}-${arch}.${ext}
icon: resources/icon.png
directories:
  buildResources: packaging
  output: dist
publish: null

files:
  - out/**
  - resources/**
  - decks/**
  - LICENSE
  # The command line's bytecode, and SQLite's sources.
  - "!out/**/*.cache"
  - "!node_modules/better-sqlite3/{build,deps,src}/**"
  - "!node_modules/node-addon-api/**"

# better-sqlite3 comes with a Node-API binary for each platform, which the system can load only from a real file.
npmRebuild: false
asarUnpack:
  - "**/*.node"
  # See src/service/installation.ts.
  - resources/**
  - decks/**

# Workers are utility processes, so nothing needs Electron to act as Node.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableCookieEncryption: true
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Flipping fuses breaks the signature, and Apple silicon runs nothing unsigned.
  resetAdHocDarwinSignature: true

fileAssociations:
  - { ext: dec, name: Deck list, mimeType: application/x-mtg-dec, role: Viewer }
  - { ext: dek, name: MTGO deck, mimeType: application/x-mtg-dek, role: Viewer }
  - { ext: dck, name: Forge or XMage deck, mimeType: application/x-mtg-dck, role: Viewer }
  - { ext: cod, name: Cockatrice deck, mimeType: application/x-mtg-cod, role: Viewer }
  - { ext: mwDeck, name: Magic Workstation deck, mimeType: application/x-mtg-mwdeck, role: Viewer }

linux:
  target: [AppImage, deb]
  category: Game
  # `foretell` is the command line.
  executableName: foretell-desktop
  fileAssociations:
    - { ext: deck.toml, name: Foretell deck, mimeType: application/x-foretell-deck }

mac:
  target:
    - { target: dmg, arch: [arm64, x64] }
  category: public.app-category.card-games
  hardenedRuntime: true
  entitlements: packaging/entitlements.mac.plist
  entitlementsInherit: packaging/entitlements.mac.plist
  extendInfo:
    NSCameraUsageDescription: Foretell reads the names of the cards that you hold up to the camera.
  # Offered under Open With, and never the default.
  fileAssociations:
    - { ext: [txt, csv, toml], name: Deck list as text, role: Viewer, rank: Alternate }

win:
  target: nsis

nsis:
  oneClick: false
  # File associations need it.
  perMachine: true

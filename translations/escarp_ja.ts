<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ArtLayerRow</name>
    <message>
        <source>Hide the layer</source>
        <translation>レイヤーを隠す</translation>
    </message>
    <message>
        <source>Show the layer</source>
        <translation>レイヤーを表示</translation>
    </message>
    <message>
        <source>Layer name</source>
        <translation>レイヤー名</translation>
    </message>
    <message>
        <source>Unlock the layer</source>
        <translation>レイヤーのロックを解除</translation>
    </message>
    <message>
        <source>Lock the layer</source>
        <translation>レイヤーをロック</translation>
    </message>
</context>
<context>
    <name>ArtLayersView</name>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Move the layer up</source>
        <translation>レイヤーを上へ</translation>
    </message>
    <message>
        <source>Move the layer down</source>
        <translation>レイヤーを下へ</translation>
    </message>
    <message>
        <source>Delete the layer</source>
        <translation>レイヤーを削除</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>レイヤーを追加</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>The tools change terrain and heights, and the art moves with the ground</source>
        <translation>ツールは地形と高さを変え、アートは地面と一緒に動きます</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>ArtPainter</name>
    <message>
        <source>Layer %1</source>
        <translation>レイヤー %1</translation>
    </message>
</context>
<context>
    <name>ArtPane</name>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>No tileset</source>
        <translation>タイルセットなし</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Autotile</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Close the Art panel</source>
        <translation>アートパネルを閉じる</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Drop an image or a Tiled tileset on the window to add it.</source>
        <translation>画像か Tiled のタイルセットをウィンドウにドロップすると追加できます。</translation>
    </message>
    <message>
        <source>Zoom in  (Ctrl+wheel)</source>
        <translation>拡大（Ctrl+ホイール）</translation>
    </message>
    <message>
        <source>Zoom out  (Ctrl+wheel)</source>
        <translation>縮小（Ctrl+ホイール）</translation>
    </message>
    <message>
        <source>Paint each cell with one of the selected tiles, at random. Ctrl+click adds a tile</source>
        <translation>選択したタイルのどれかで各セルをランダムに塗ります。Ctrl+クリックでタイルを追加</translation>
    </message>
</context>
<context>
    <name>BackupsDialog</name>
    <message>
        <source>Open Backup</source>
        <translation>バックアップを開く</translation>
    </message>
    <message>
        <source>A level opens as a copy, and its file stays as it is. Shared rules replace those of the level in front, as a step that you can undo.</source>
        <translation>レベルはコピーとして開き、元のファイルは変わりません。共有ルールは手前のレベルのルールを置き換えます（元に戻せます）。</translation>
    </message>
    <message>
        <source>Search by name, folder or date</source>
        <translation>名前、フォルダー、日付で検索</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>There are no backups yet. Each save makes one.</source>
        <translation>バックアップはまだありません。保存するたびに作成されます。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致する項目はありません。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>BalancePane</name>
    <message>
        <source>Balance</source>
        <translation>バランス</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Close, and hide the heat map</source>
        <translation>閉じてヒートマップを隠す</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>固定解除</translation>
    </message>
    <message>
        <source>Keep the balance live while you paint</source>
        <translation>ペイント中もバランスを更新し続ける</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Set to current</source>
        <translation>現在の状態にする</translation>
    </message>
    <message>
        <source>Compare later edits with the level as it is now</source>
        <translation>以降の編集を現在のレベルと比較する</translation>
    </message>
</context>
<context>
    <name>BrushOperation</name>
    <message>
        <source>Area</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>出撃ゾーン</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Search commands, tools and files</source>
        <translation>コマンド、ツール、ファイルを検索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>CompareDialog</name>
    <message>
        <source>Compare With</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Search commits, branches and backups</source>
        <translation>コミット、ブランチ、バックアップを検索</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>Compass</name>
    <message>
        <source>East</source>
        <translation>東</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>北東</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>北西</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>南西</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>南東</translation>
    </message>
</context>
<context>
    <name>CostSheetView</name>
    <message>
        <source>Cost to enter</source>
        <translation>進入コスト</translation>
    </message>
</context>
<context>
    <name>CostTable</name>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>共通</translation>
    </message>
</context>
<context>
    <name>DeckDrag</name>
    <message>
        <source>Height %1, layer %2</source>
        <translation>高さ %1、レイヤー %2</translation>
    </message>
</context>
<context>
    <name>DeclarationForm</name>
    <message>
        <source>%1 list</source>
        <translation>%1のリスト</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>詳細を隠す</translation>
    </message>
    <message>
        <source>Default, range and other details</source>
        <translation>既定値、範囲などの詳細</translation>
    </message>
    <message>
        <source>List</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>It holds any number of values</source>
        <translation>任意の数の値を持ちます</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小値</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>Tooltip</source>
        <translation>ツールチップ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Values of “%1” that do not convert are kept, and the default applies there: %2</source>
        <translation>変換できない「%1」の値は保持され、そこでは既定値が使われます：%2</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1／%2</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>新しい選択肢</translation>
    </message>
    <message>
        <source>Any entity</source>
        <translation>任意のエンティティ</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Refers to</source>
        <translation>参照先</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Applies wherever no value is set</source>
        <translation>値が未設定の場所で使われます</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Property name</source>
        <translation>プロパティ名</translation>
    </message>
</context>
<context>
    <name>DialogPrompts</name>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>A level editor for grid tactics games.</source>
        <translation>マス目のタクティクスゲームのためのレベルエディターです。</translation>
    </message>
    <message>
        <source>Escarp&apos;s source is under the MIT licence. This program includes Qt Quick 3D, so it is under the GNU GPL, version 3, and comes with no warranty. Your levels are your own.</source>
        <translation>Escarp のソースコードは MIT ライセンスです。このプログラムは Qt Quick 3D を含むため GNU GPL バージョン 3 が適用され、無保証です。作成したレベルはあなたのものです。</translation>
    </message>
    <message>
        <source>It runs on Qt %1.</source>
        <translation>Qt %1 で動作しています。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
</context>
<context>
    <name>ExportStatus</name>
    <message>
        <source>Exports: %1</source>
        <translation>エクスポート：%1</translation>
    </message>
    <message>
        <source>Written whenever you save or export</source>
        <translation>保存やエクスポートのたびに書き出されます</translation>
    </message>
    <message>
        <source>Stop exporting here; the file stays</source>
        <translation>この出力先を外します（ファイルは残ります）</translation>
    </message>
    <message>
        <source>Add a Target…</source>
        <translation>出力先を追加…</translation>
    </message>
</context>
<context>
    <name>FileProgress</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>FilterListPane</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致する項目はありません。</translation>
    </message>
</context>
<context>
    <name>FilterListView</name>
    <message>
        <source>Nothing matches.</source>
        <translation>一致する項目はありません。</translation>
    </message>
</context>
<context>
    <name>FormRowButtons</name>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
</context>
<context>
    <name>FormValuePair</name>
    <message>
        <source>Cost for %1</source>
        <translation>%1のコスト</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 の型</translation>
    </message>
    <message>
        <source>Passability for %1</source>
        <translation>%1 の通行可否</translation>
    </message>
</context>
<context>
    <name>GameSetupDialog</name>
    <message>
        <source>Run in Game</source>
        <translation>ゲームで実行</translation>
    </message>
    <message>
        <source>Escarp exports the level and starts this command. Each save then updates the export.</source>
        <translation>Escarp がレベルをエクスポートし、このコマンドを起動します。以後は保存のたびにエクスポートが更新されます。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>The exported level, in the game format</source>
        <translation>ゲーム形式でエクスポートされたレベル</translation>
    </message>
    <message>
        <source>The directory of the project, or of the level</source>
        <translation>プロジェクトまたはレベルのディレクトリ</translation>
    </message>
    <message>
        <source>The level&apos;s own file</source>
        <translation>レベルのファイル</translation>
    </message>
    <message>
        <source>The level&apos;s name</source>
        <translation>レベルの名前</translation>
    </message>
    <message>
        <source>Start in</source>
        <translation>作業場所</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>A private file, unless the game needs a fixed path</source>
        <translation>固定のパスが不要なら内部ファイル</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>再起動</translation>
    </message>
    <message>
        <source>Running again restarts the game</source>
        <translation>再実行するとゲームを再起動します</translation>
    </message>
    <message>
        <source>Running again only updates the export</source>
        <translation>再実行するとエクスポートの更新だけを行います</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save and Run</source>
        <translation>保存して実行</translation>
    </message>
</context>
<context>
    <name>HeightHandleDrag</name>
    <message>
        <source>Height %1</source>
        <translation>高さ %1</translation>
    </message>
</context>
<context>
    <name>IconBox</name>
    <message>
        <source>Pick an icon</source>
        <translation>アイコンを選ぶ</translation>
    </message>
</context>
<context>
    <name>ImpactDialog</name>
    <message>
        <source>No level gains or loses a problem, and no objective is reached sooner or later.</source>
        <translation>問題が増減するレベルはなく、目標への到達ターンも変わりません。</translation>
    </message>
    <message>
        <source>All these levels change together when you save, closed ones too. Undo takes it back.</source>
        <translation>保存すると、閉じているものも含めてこれらのレベルがまとめて変更されます。元に戻すこともできます。</translation>
    </message>
    <message>
        <source>Each level is compared as it is saved.</source>
        <translation>各レベルは保存済みの状態で比較されます。</translation>
    </message>
    <message>
        <source>Revert Rules</source>
        <translation>ルールを戻す</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Change All</source>
        <translation>すべて変更</translation>
    </message>
    <message>
        <source>Keep and Save</source>
        <translation>このまま保存</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Load Mapping…</source>
        <translation>対応表を読み込む…</translation>
    </message>
    <message>
        <source>Save Mapping…</source>
        <translation>対応表を保存…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Red cells are closed, and amber ones cost more. Point at a cell to see why. The wheel zooms, and the middle button pans.</source>
        <translation>赤いセルは通行不可、黄色のセルはコストが高めです。セルを指すと理由が表示されます。ホイールでズーム、中ボタンで移動します。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>Lane</name>
    <message>
        <source>%1: no route</source>
        <translation>%1：経路なし</translation>
    </message>
    <message>
        <source>%1: %2 tiles, %3 s</source>
        <translation>%1：%2 マス、%3 秒</translation>
    </message>
</context>
<context>
    <name>LaneTool</name>
    <message>
        <source>Spawn of a new lane</source>
        <translation>新しいレーンの出現地点</translation>
    </message>
    <message>
        <source>Next stop of %1</source>
        <translation>%1の次の地点</translation>
    </message>
    <message>
        <source>Waypoint of %1</source>
        <translation>%1の経由点</translation>
    </message>
    <message>
        <source>Click to go on along %1</source>
        <translation>クリックで%1の続きを引く</translation>
    </message>
    <message>
        <source>Drag to move this stop</source>
        <translation>ドラッグでこの地点を移動</translation>
    </message>
    <message>
        <source>Remove this stop</source>
        <translation>この地点を削除</translation>
    </message>
</context>
<context>
    <name>LevelCard</name>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
    <message>
        <source>Errors: %1, warnings: %2</source>
        <translation>エラー: %1、警告: %2</translation>
    </message>
</context>
<context>
    <name>LevelSearch</name>
    <message>
        <source>Own cost</source>
        <translation>個別コスト</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>下絵</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Tile properties</source>
        <translation>マスのプロパティ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln マス</numerusform>
        </translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>イベント %1</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>ウェーブ %1</translation>
    </message>
</context>
<context>
    <name>ListPaneHeader</name>
    <message>
        <source>Close %1</source>
        <translation>%1を閉じる</translation>
    </message>
</context>
<context>
    <name>Location</name>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1 列目</translation>
    </message>
</context>
<context>
    <name>MainMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Open Sample</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>盤面(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>プレビュー(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>Keep the English word too, for someone who cannot read the present language.</extracomment>
        <translation>言語（Language）</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>プレイ(&amp;L)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Pr&amp;oject</source>
        <translation>プロジェクト(&amp;O)</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建築</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン数</translation>
    </message>
</context>
<context>
    <name>MapPreview</name>
    <message>
        <source>cost %1</source>
        <translation>コスト %1</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>通行不可</translation>
    </message>
    <message>
        <source>closed by an object</source>
        <translation>オブジェクトにより通行不可</translation>
    </message>
    <message>
        <source>height %1</source>
        <translation>高さ %1</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>穴</translation>
    </message>
</context>
<context>
    <name>ModelPane</name>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Close the models</source>
        <translation>モデルを閉じる</translation>
    </message>
    <message>
        <source>Drop .glb or .gltf files, or a kit&apos;s directory, on the window.</source>
        <translation>.glb や .gltf のファイル、またはキットのフォルダーをウィンドウにドロップしてください。</translation>
    </message>
</context>
<context>
    <name>NewLevelDialog</name>
    <message>
        <source>How does your game play?</source>
        <translation>どんなタイプのゲームですか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Create Level</source>
        <translation>レベルを作成</translation>
    </message>
    <message>
        <source>New level in %1</source>
        <translation>%1 の新しいレベル</translation>
    </message>
</context>
<context>
    <name>NoGraphics</name>
    <message>
        <source>The board cannot be drawn on this computer</source>
        <translation>このコンピューターでは盤面を描画できません</translation>
    </message>
    <message>
        <source>Escarp found no usable 3D graphics. It needs OpenGL 3.0 or later. Install or update your graphics driver; on Linux, Mesa&apos;s software driver is enough (libgl1-mesa-dri on Debian).</source>
        <translation>使用できる 3D グラフィックスが見つかりません。OpenGL 3.0 以降が必要です。グラフィックスドライバーをインストールまたは更新してください。Linux では Mesa のソフトウェアドライバー（Debian では libgl1-mesa-dri）で動作します。</translation>
    </message>
    <message>
        <source>You can still open, recover, save and export levels, and edit their rules.</source>
        <translation>レベルを開く、復元、保存、エクスポートと、ルールの編集は引き続き行えます。</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>詳細を表示</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>詳細を隠す</translation>
    </message>
</context>
<context>
    <name>OperationForm</name>
    <message>
        <source>A share, such as 20% or 1/6</source>
        <translation>20% や 1/6 などの割合</translation>
    </message>
    <message>
        <source>Lays</source>
        <translation>置くもの</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Any terrain</source>
        <translation>すべての地形</translation>
    </message>
    <message>
        <source>Onto</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>散らし方</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>均等</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Clumped</source>
        <translation>かたまり</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Hill height</source>
        <translation>丘の高さ</translation>
    </message>
    <message>
        <source>Hill width</source>
        <translation>丘の幅</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Water share</source>
        <translation>水の割合</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>森</translation>
    </message>
    <message>
        <source>Woods share</source>
        <translation>森の割合</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>最初の列</translation>
    </message>
    <message>
        <source>Last column</source>
        <translation>最後の列</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>最初の行</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>最後の行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>埋める地形</translation>
    </message>
    <message>
        <source>As the edge</source>
        <translation>端と同じ</translation>
    </message>
</context>
<context>
    <name>OperationPane</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>OutlinePane</name>
    <message>
        <source>Id, name or value</source>
        <translation>ID、名前、値</translation>
    </message>
    <message>
        <source>Units, entities, links, regions and lanes are listed here as you place them.</source>
        <translation>配置したユニット、エンティティ、リンク、領域、レーンがここに並びます。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致する項目はありません。</translation>
    </message>
</context>
<context>
    <name>OutlineRow</name>
    <message>
        <source>Expand</source>
        <translation>展開</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>折りたたむ</translation>
    </message>
    <message>
        <source>Show on the board</source>
        <translation>盤面に表示</translation>
    </message>
    <message>
        <source>Hide from the board</source>
        <translation>盤面で非表示</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Lock against picking, moving and erasing</source>
        <translation>選択、移動、消去をロック</translation>
    </message>
</context>
<context>
    <name>OverlayCard</name>
    <message>
        <source>Show the legend</source>
        <translation>凡例を表示</translation>
    </message>
    <message>
        <source>Hide the legend</source>
        <translation>凡例を隠す</translation>
    </message>
</context>
<context>
    <name>PalettePane</name>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation>地形を追加</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Add a unit type, as a copy of the current one</source>
        <translation>現在の兵種をコピーして追加</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>チームを追加</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>Add an entity type</source>
        <translation>エンティティ型を追加</translation>
    </message>
    <message>
        <source>Edit the entity types</source>
        <translation>エンティティ型を編集</translation>
    </message>
</context>
<context>
    <name>PaletteShelf</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>PlayHud</name>
    <message>
        <source>End turn</source>
        <translation>ターン終了</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>編集に戻る</translation>
    </message>
</context>
<context>
    <name>PlayLocalization</name>
    <message>
        <source>%1 of %2, health %3 of %4, %5</source>
        <translation>%2の%1、HP %3／%4、%5</translation>
    </message>
    <message>
        <source>no weapon</source>
        <translation>武器なし</translation>
    </message>
    <message>
        <source>heals %1</source>
        <translation>%1 回復</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>威力 %1・命中 %2%</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>射程 %1</translation>
    </message>
    <message>
        <source>range %1–%2</source>
        <translation>射程 %1～%2</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>不利</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>互角</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>有利</translation>
    </message>
    <message>
        <source>Attacks %1</source>
        <translation>%1を攻撃</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>前進</translation>
    </message>
    <message>
        <source>Hangs back</source>
        <translation>様子見</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>突撃</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>その場を守る</translation>
    </message>
    <message>
        <source>To objective</source>
        <translation>目標へ</translation>
    </message>
    <message>
        <source>Keeps objective</source>
        <translation>目標を確保</translation>
    </message>
    <message>
        <source>Has no way</source>
        <translation>経路なし</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>武器なし</translation>
    </message>
    <message>
        <source>The target is in reach, and %1 beats its weapon.</source>
        <translation>相手が攻撃範囲内にいて、%1が相手の武器に有利です。</translation>
    </message>
    <message>
        <source>%1 beats no weapon in reach, and this target is the most promising.</source>
        <translation>%1が有利な相手は範囲内におらず、この相手が最も有望です。</translation>
    </message>
    <message>
        <source>It is hurt, and has no target in reach.</source>
        <translation>ダメージを受けていて、攻撃できる相手がいません。</translation>
    </message>
    <message>
        <source>It is threatened and has no target, so it steps just out of reach.</source>
        <translation>狙われていて攻撃できる相手もいないため、敵の攻撃範囲のすぐ外へ下がります。</translation>
    </message>
    <message>
        <source>It has no target, so it nears the nearest enemy and keeps out of reach.</source>
        <translation>攻撃できる相手がいないため、敵の攻撃範囲を避けつつ最寄りの敵に近づきます。</translation>
    </message>
    <message>
        <source>Every step nearer is taken, or in an enemy&apos;s reach.</source>
        <translation>これより近いマスは、ふさがっているか敵の攻撃範囲内です。</translation>
    </message>
    <message>
        <source>It has no target, and can no longer keep out of reach or wait.</source>
        <translation>攻撃できる相手がおらず、これ以上は避けることも待つこともできません。</translation>
    </message>
    <message>
        <source>Its orders are to hold its ground, and nobody is in range.</source>
        <translation>その場を守る命令で、射程内に誰もいません。</translation>
    </message>
    <message>
        <source>Its orders are to make for an objective.</source>
        <translation>目標へ向かう命令です。</translation>
    </message>
    <message>
        <source>It is at its objective, and stays there.</source>
        <translation>目標に着いたので、そこにとどまります。</translation>
    </message>
    <message>
        <source>It has no way to any tile from which it could hit an enemy.</source>
        <translation>敵を攻撃できるマスへの経路がありません。</translation>
    </message>
    <message>
        <source>It has no weapon.</source>
        <translation>武器を持っていません。</translation>
    </message>
    <message>
        <source>%1 hits %2 for %3.</source>
        <translation>%1の攻撃。%2に %3 ダメージ。</translation>
    </message>
    <message>
        <source>%1 misses %2.</source>
        <translation>%1の攻撃は%2に当たらなかった。</translation>
    </message>
    <message>
        <source>%1 falls.</source>
        <translation>%1は倒れた。</translation>
    </message>
    <message>
        <source>%1 heals by %2.</source>
        <translation>%1は %2 回復した。</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1は待機した。</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1は %2 へ移動した。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 killed, %2 leaked</source>
        <translation>撃破 %1、突破 %2</translation>
    </message>
    <message>
        <source>%1 breaks %2.</source>
        <translation>%1が%2を壊しました。</translation>
    </message>
    <message>
        <source>%1 visits %2.</source>
        <translation>%1が%2を訪れました。</translation>
    </message>
    <message>
        <source>%1 uses %2.</source>
        <translation>%1が%2を使いました。</translation>
    </message>
    <message>
        <source>Uses %1</source>
        <translation>%1を使う</translation>
    </message>
    <message>
        <source>To victory</source>
        <translation>勝利へ</translation>
    </message>
    <message>
        <source>Opens a path</source>
        <translation>道を開く</translation>
    </message>
    <message>
        <source>Awaits an opening</source>
        <translation>開くのを待つ</translation>
    </message>
    <message>
        <source>To a reward</source>
        <translation>報酬へ</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>警護</translation>
    </message>
    <message>
        <source>Defends</source>
        <translation>防衛</translation>
    </message>
    <message>
        <source>Retreats</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>Is interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>It makes for what wins the battle.</source>
        <translation>勝利につながる場所へ向かいます。</translation>
    </message>
    <message>
        <source>The next step of its side&apos;s plan is %1.</source>
        <translation>自軍の計画の次の段階は%1です。</translation>
    </message>
    <message>
        <source>Its path leads through %1, which an ally or an event will open.</source>
        <translation>経路は%1を通ります。味方かイベントがそれを開きます。</translation>
    </message>
    <message>
        <source>It has no target, and is the nearest free unit to %1.</source>
        <translation>標的がなく、%1に最も近い手すきのユニットです。</translation>
    </message>
    <message>
        <source>It guards %1.</source>
        <translation>%1を守ります。</translation>
    </message>
    <message>
        <source>Its side wins by surviving, so it does not advance.</source>
        <translation>自軍は生き残れば勝つため、前進しません。</translation>
    </message>
    <message>
        <source>Its side cannot afford to lose it, so it leaves a tile on which it could fall.</source>
        <translation>自軍が失えないユニットのため、倒されかねないマスを離れます。</translation>
    </message>
    <message>
        <source>Its move set off something that made its action impossible.</source>
        <translation>移動で何かが作動し、行動できなくなりました。</translation>
    </message>
    <message>
        <source>%1 strikes back for %2.</source>
        <translation>%1が反撃して %2 のダメージ。</translation>
    </message>
    <message>
        <source>%1 strikes back and misses.</source>
        <translation>%1の反撃は外れました。</translation>
    </message>
    <message>
        <source>Event: %1.</source>
        <translation>イベント：%1。</translation>
    </message>
    <message>
        <source>Reinforcements for %1: %2.</source>
        <translation>%1の増援：%2。</translation>
    </message>
    <message>
        <source>%1 finds no room to arrive, and waits a round.</source>
        <translation>%1は到着する場所がなく、1 ラウンド待ちます。</translation>
    </message>
    <message>
        <source>%1 escapes.</source>
        <translation>%1が離脱しました。</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1が%2を手に入れました。</translation>
    </message>
    <message>
        <source>%1 wins in round %2</source>
        <translation>ラウンド %2 で%1の勝利</translation>
    </message>
    <message numerus="yes">
        <source>A draw at the limit of %n round(s)</source>
        <translation>
            <numerusform>上限の %n ラウンドで引き分け</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle was stopped in round %1</source>
        <translation>戦闘はラウンド %1 で中止されました</translation>
    </message>
    <message>
        <source>A draw in round %1</source>
        <translation>ラウンド %1 で引き分け</translation>
    </message>
    <message>
        <source>%1, health %2 of %3</source>
        <translation>%1、HP %2／%3</translation>
    </message>
    <message>
        <source>Attack %1: health %2 → %3</source>
        <translation>%1を攻撃：HP %2 → %3</translation>
    </message>
    <message>
        <source>Visit %1</source>
        <translation>%1を訪れる</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1を使う</translation>
    </message>
</context>
<context>
    <name>PlayPane</name>
    <message>
        <source>Playtest</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>戦闘ログ</translation>
    </message>
</context>
<context>
    <name>ProblemBadge</name>
    <message>
        <source>Show or hide the problem list</source>
        <translation>問題リストの表示を切り替える</translation>
    </message>
    <message>
        <source>Stop checking until the next edit</source>
        <translation>次の編集までチェックを止める</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>今すぐチェック</translation>
    </message>
</context>
<context>
    <name>ProblemPane</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1を閉じる</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Count it as a problem again</source>
        <translation>再び問題として扱います</translation>
    </message>
    <message>
        <source>It is intended. This is saved with the level</source>
        <translation>意図どおりとして扱います。レベルと一緒に保存されます</translation>
    </message>
    <message>
        <source>Nothing is wrong. Units, deployment zones, objectives and lanes are checked as you place them.</source>
        <translation>問題はありません。ユニット、出撃ゾーン、目標、レーンを配置すると、それらもチェックされます。</translation>
    </message>
    <message>
        <source>Dismiss every listed warning as intended</source>
        <translation>表示中の警告をすべて意図どおりとして無視する</translation>
    </message>
</context>
<context>
    <name>ProjectBrowserView</name>
    <message>
        <source>Close the project browser</source>
        <translation>プロジェクトブラウザーを閉じる</translation>
    </message>
    <message>
        <source>The formats and checks of this project&apos;s scripts are off until you trust it.</source>
        <translation>このプロジェクトを信頼するまで、スクリプトの形式とチェックは無効です。</translation>
    </message>
    <message>
        <source>Trust…</source>
        <translation>信頼する…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Find Usages…</source>
        <translation>使用箇所を検索…</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Unit type</source>
        <translation>兵種</translation>
    </message>
    <message>
        <source>Entity type</source>
        <translation>エンティティタイプ</translation>
    </message>
    <message>
        <source>Prop type</source>
        <translation>障害物タイプ</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>ありません</translation>
    </message>
    <message>
        <source>Search all levels</source>
        <translation>すべてのレベルを検索</translation>
    </message>
    <message>
        <source>The project has no levels yet. Start with New Level.</source>
        <translation>プロジェクトにはまだレベルがありません。「新しいレベル」から始めてください。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>見つかりませんでした。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
</context>
<context>
    <name>ProjectSettingsDialog</name>
    <message>
        <source>Project Settings</source>
        <translation>プロジェクト設定</translation>
    </message>
    <message>
        <source>Paths start from the project file. Each change is saved at once.</source>
        <translation>パスはプロジェクトファイルが基準です。変更はすぐに保存されます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Replace %1?

%2.

The present version is kept under File &gt; Open Backup.</source>
        <translation>%1 を置き換えますか？

%2。

現在の内容は［ファイル］&gt;［バックアップを開く］に残ります。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
</context>
<context>
    <name>PropertyPane</name>
    <message>
        <source>Selection</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Unit type</source>
        <translation>兵種</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
</context>
<context>
    <name>RampDrag</name>
    <message>
        <source>Rises %1 over %2</source>
        <translation>%2 マスで %1 段上がる</translation>
    </message>
</context>
<context>
    <name>RangeLegend</name>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>固定解除</translation>
    </message>
    <message>
        <source>Keep this range live while you paint</source>
        <translation>編集中もこの移動範囲を表示し続けます</translation>
    </message>
    <message>
        <source>Hide this range</source>
        <translation>この移動範囲を隠す</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>次のターン</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>元の位置へ</translation>
    </message>
</context>
<context>
    <name>RectangleDrag</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>ReviewPane</name>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>自分側</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>相手側</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
</context>
<context>
    <name>ReviewRow</name>
    <message>
        <source>Keep All Ours</source>
        <translation>すべて自分側</translation>
    </message>
    <message>
        <source>Keep Ours</source>
        <translation>自分側を残す</translation>
    </message>
    <message>
        <source>Mark as resolved, with what the level has now</source>
        <translation>現在のレベルの内容で解決済みにする</translation>
    </message>
    <message>
        <source>Take All Theirs</source>
        <translation>すべて相手側</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>相手側を採用</translation>
    </message>
    <message>
        <source>Revert this change</source>
        <translation>この変更を戻す</translation>
    </message>
</context>
<context>
    <name>RulesPane</name>
    <message>
        <source>Cost to enter</source>
        <translation>進入コスト</translation>
    </message>
    <message>
        <source>x is closed, (2) is pass only, and an empty cell follows Everyone</source>
        <translation>x は通行不可、(2) は通過のみ、空欄は「共通」に従います</translation>
    </message>
    <message>
        <source>Close the rules</source>
        <translation>ルールを閉じる</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Health and weapons are on the Unit type page</source>
        <translation>HP と武器は「兵種」ページにあります</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>型</translation>
    </message>
    <message>
        <source>New entity type</source>
        <translation>新しいエンティティ型</translation>
    </message>
    <message>
        <source>New prop type</source>
        <translation>新しい障害物の型</translation>
    </message>
</context>
<context>
    <name>ScenarioEntryForm</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Show the board after this event. The level does not change</source>
        <translation>このイベント後の盤面を表示します。レベルは変わりません</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>ScenarioPane</name>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1を閉じる</translation>
    </message>
</context>
<context>
    <name>ScenarioRowView</name>
    <message>
        <source>Add to %1</source>
        <translation>%1に追加</translation>
    </message>
</context>
<context>
    <name>ScenarioText</name>
    <message>
        <source>a unit</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>a unit of %1</source>
        <translation>%1のユニット</translation>
    </message>
    <message>
        <source>When %1 collects %2</source>
        <translation>%1が%2を拾ったとき</translation>
    </message>
    <message>
        <source>When %1 visits %2</source>
        <translation>%1が%2を訪れたとき</translation>
    </message>
    <message>
        <source>When %1 breaks %2</source>
        <translation>%1が%2を壊したとき</translation>
    </message>
    <message>
        <source>When %1 uses %2</source>
        <translation>%1が%2を使ったとき</translation>
    </message>
    <message>
        <source>On every turn from %1</source>
        <translation>ターン %1 以降の毎ターン</translation>
    </message>
    <message>
        <source>When turn %1 starts</source>
        <translation>ターン %1 の開始時</translation>
    </message>
    <message>
        <source>When %1 enters %2</source>
        <translation>%1が%2に入ったとき</translation>
    </message>
    <message>
        <source>When %1 defeats %2</source>
        <translation>%1が%2を倒したとき</translation>
    </message>
    <message>
        <source>When %1 becomes %2</source>
        <translation>%1が%2になったとき</translation>
    </message>
    <message>
        <source>When “%1” of %2 becomes %3</source>
        <translation>%2の「%1」が%3になったとき</translation>
    </message>
    <message>
        <source>change the tiles of %1 to %2</source>
        <translation>%1のマスを%2に変える</translation>
    </message>
    <message>
        <source>set the tiles of %1 to height %2</source>
        <translation>%1のマスを高さ %2 にする</translation>
    </message>
    <message>
        <source>change the tiles of %1 to %2 at height %3</source>
        <translation>%1のマスを高さ %3 の%2に変える</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>%1を%2にする</translation>
    </message>
    <message>
        <source>set “%1” of %2 to %3</source>
        <translation>%2の「%1」を%3にする</translation>
    </message>
    <message>
        <source>spawn group %1</source>
        <translation>グループ%1を出現させる</translation>
    </message>
    <message>
        <source>end in a draw</source>
        <translation>引き分けで終える</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝利</translation>
    </message>
    <message>
        <source>%1 wins when %2 escapes at %3</source>
        <translation>%2が%3から離脱すると%1の勝利</translation>
    </message>
    <message>
        <source>%1 wins when all its units escape at %2</source>
        <translation>全ユニットが%2から離脱すると%1の勝利</translation>
    </message>
    <message>
        <source>%1 wins by escaping at %2 with %3 of its units</source>
        <translation>%3 体が%2から離脱すると%1の勝利</translation>
    </message>
    <message>
        <source>%1 loses if an enemy enters %2</source>
        <translation>敵が%2に入ると%1の敗北</translation>
    </message>
    <message>
        <source>%1 loses if an enemy uses %2</source>
        <translation>敵が%2を使うと%1の敗北</translation>
    </message>
    <message>
        <source>%1 loses if %2 is defeated</source>
        <translation>%2が倒されると%1の敗北</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1でない状態</translation>
    </message>
    <message>
        <source>%1, %2 (every time)</source>
        <translation>%1、%2（毎回）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>何もしない</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>、次に</translation>
    </message>
    <message>
        <source>%1 wins by defeating every enemy</source>
        <translation>敵を全滅させると%1の勝利</translation>
    </message>
    <message>
        <source>%1 wins by defeating %2</source>
        <translation>%2を倒すと%1の勝利</translation>
    </message>
    <message>
        <source>%1 wins by seizing %2</source>
        <translation>%2を制圧すると%1の勝利</translation>
    </message>
    <message>
        <source>%1 wins when %2 seizes %3</source>
        <translation>%2が%3を制圧すると%1の勝利</translation>
    </message>
    <message>
        <source>%1 wins by surviving turn %2</source>
        <translation>ターン %2 を生き残ると%1の勝利</translation>
    </message>
</context>
<context>
    <name>ShapeDrag</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>コマンドやキーを検索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Take the Key</source>
        <translation>割り当てる</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>Default Key</source>
        <translation>既定のキー</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Build a board, and see where units can go.</source>
        <translation>盤面を作って、ユニットがどこまで動けるか確かめましょう。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>None yet. To open a level, a map or a spreadsheet, you can also drop it on this window.</source>
        <translation>まだありません。レベル、マップ、表のファイルは、このウィンドウにドロップしても開けます。</translation>
    </message>
    <message>
        <source>Look at a sample</source>
        <translation>サンプルを見る</translation>
    </message>
    <message>
        <source>Or start a level from the way your game plays</source>
        <translation>または、ゲームのタイプを選んでレベルを作る</translation>
    </message>
</context>
<context>
    <name>StatePreviewBar</name>
    <message>
        <source>Preview only</source>
        <translation>プレビューのみ</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
</context>
<context>
    <name>StepperBox</name>
    <message>
        <source>Less</source>
        <translation>減らす</translation>
    </message>
    <message>
        <source>More</source>
        <translation>増やす</translation>
    </message>
</context>
<context>
    <name>StopDrag</name>
    <message>
        <source>Lane %1</source>
        <translation>レーン %1</translation>
    </message>
</context>
<context>
    <name>SwatchBox</name>
    <message>
        <source>Pick a colour</source>
        <translation>色を選ぶ</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>Sweep a Value</source>
        <translation>値をスイープ</translation>
    </message>
    <message>
        <source>Search costs, stats and turns</source>
        <translation>コスト、能力値、ターンを検索</translation>
    </message>
    <message>
        <source>Pick a value to see how it changes the win rate.</source>
        <translation>値を選ぶと、勝率への影響を確認できます。</translation>
    </message>
    <message>
        <source>Click a value to apply it. Every value plays the same seeds; the ranges have 95% confidence.</source>
        <translation>値をクリックすると適用されます。どの値も同じシードで対戦し、範囲は 95% 信頼区間です。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>TabStrip</name>
    <message>
        <source>Open levels</source>
        <translation>開いているレベル</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1（変更あり）</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1を閉じる</translation>
    </message>
</context>
<context>
    <name>ThemedScrollBar</name>
    <message>
        <source>Scroll</source>
        <translation>スクロール</translation>
    </message>
</context>
<context>
    <name>TileForm</name>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Unknown: %1</source>
        <translation>不明：%1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>Height steps from the deck&apos;s top to its underside</source>
        <translation>足場の上面から下面までの段数</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Ramp up to</source>
        <translation>上る方向</translation>
    </message>
    <message>
        <source>No ramp</source>
        <translation>スロープなし</translation>
    </message>
    <message>
        <source>Ramp rise</source>
        <translation>上る段数</translation>
    </message>
    <message>
        <source>Cost and passability</source>
        <translation>コストと通行可否</translation>
    </message>
    <message>
        <source>A change here overrides the terrain on these tiles alone, and marks them with a diamond.</source>
        <translation>ここでの変更は、これらのマスに限って地形の設定を上書きし、ひし形の印を付けます。</translation>
    </message>
    <message>
        <source>Keep as a stamp</source>
        <translation>スタンプとして保存</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存名</translation>
    </message>
    <message>
        <source>Stamps are offered by the Stamp tool, in every level</source>
        <translation>スタンプは、どのレベルでもスタンプツールから使えます</translation>
    </message>
    <message>
        <source>Stamp name</source>
        <translation>スタンプ名</translation>
    </message>
    <message>
        <source>Wall: %1</source>
        <translation>壁：%1</translation>
    </message>
    <message>
        <source>Acts on</source>
        <translation>適用方向</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>両方向</translation>
    </message>
    <message>
        <source>Leaving this tile</source>
        <translation>このマスから出るとき</translation>
    </message>
    <message>
        <source>Entering this tile</source>
        <translation>このマスに入るとき</translation>
    </message>
    <message>
        <source>Remove wall</source>
        <translation>壁を削除</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>マス %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln マス</numerusform>
        </translation>
    </message>
    <message>
        <source>Its type, in the rules, says whether it blocks the tile</source>
        <translation>マスをふさぐかどうかは、ルールにある型で決まります</translation>
    </message>
    <message>
        <source>In height steps. A wall with a height hides what is below its top</source>
        <translation>段単位。高さのある壁は、その上端より低いものを隠します</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定値</translation>
    </message>
</context>
<context>
    <name>TilesetDialog</name>
    <message>
        <source>Open as Height Map</source>
        <translation>高さマップとして開く</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>タイルセットを追加</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Drag to select, Shift adds, Ctrl subtracts. Drag a selection to move it, or its handle to change height.</source>
        <translation>ドラッグで選択、Shift で追加、Ctrl で除外。選択範囲をドラッグで移動、ハンドルで高さを変更。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Select by brush</source>
        <translation>ブラシで選択</translation>
    </message>
    <message>
        <source>Drag over tiles to select them. Shift adds, Ctrl subtracts.</source>
        <translation>なぞったマスを選択。Shift で追加、Ctrl で除外。</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>自動選択</translation>
    </message>
    <message>
        <source>Click to select a joined patch of one terrain. Shift adds, Ctrl subtracts.</source>
        <translation>クリックで、つながった同じ地形を選択。Shift で追加、Ctrl で除外。</translation>
    </message>
    <message>
        <source>Select same terrain</source>
        <translation>同じ地形を選択</translation>
    </message>
    <message>
        <source>Click to select every tile of a terrain. Shift adds, Ctrl subtracts.</source>
        <translation>クリックで、同じ地形のマスをすべて選択。Shift で追加、Ctrl で除外。</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Click to take up a tile&apos;s terrain and height. A right click does this with any tool.</source>
        <translation>クリックでマスの地形と高さを取得。右クリックならどのツールでも使えます。</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>地形を塗る</translation>
    </message>
    <message>
        <source>Drag to paint, past the edge to grow the board. Shift draws a line, right click picks.</source>
        <translation>ドラッグで塗り、端を越えると盤面を拡張。Shift で直線、右クリックでスポイト。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Click to fill a joined patch, or a hole. Inside a selection, the fill keeps to it.</source>
        <translation>クリックで、つながった範囲や穴を塗りつぶし。選択範囲内ではその中だけ。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>端から端までドラッグ。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>長方形</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>角から対角までドラッグ。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Drag from the centre outwards.</source>
        <translation>中心から外へドラッグ。</translation>
    </message>
    <message>
        <source>Replace terrain</source>
        <translation>地形を置換</translation>
    </message>
    <message>
        <source>Click a tile to repaint every tile of its terrain. Inside a selection, this keeps to it.</source>
        <translation>クリックしたマスと同じ地形をすべて塗り替え。選択範囲内ではその中だけ。</translation>
    </message>
    <message>
        <source>Add tile</source>
        <translation>マスを追加</translation>
    </message>
    <message>
        <source>Drag over holes or past the edge to add tiles. Right click picks a terrain and a height.</source>
        <translation>穴や盤面の外をドラッグしてマスを追加。右クリックで地形と高さを取得。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Drag to cut tiles away, with whatever stands on them.</source>
        <translation>ドラッグで、マスを上にあるものごと消去。</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>上げる</translation>
    </message>
    <message>
        <source>Each stroke lifts tiles by one step. Ctrl lowers.</source>
        <translation>ひと塗りごとに 1 段上げます。Ctrl で下げます。</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下げる</translation>
    </message>
    <message>
        <source>Each stroke lowers tiles by one step. Ctrl raises.</source>
        <translation>ひと塗りごとに 1 段下げます。Ctrl で上げます。</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>高さを設定</translation>
    </message>
    <message>
        <source>Drag to level tiles to the chosen height. Right click picks a height.</source>
        <translation>ドラッグで、指定した高さにそろえます。右クリックで高さを取得。</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>平らにする</translation>
    </message>
    <message>
        <source>Drag to level tiles with the one that you start on.</source>
        <translation>ドラッグで、最初のマスの高さにそろえます。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらかにする</translation>
    </message>
    <message>
        <source>Each stroke brings tiles towards the height of their neighbours.</source>
        <translation>ひと塗りごとに、周囲のマスの高さに近づけます。</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Click to lay what you pasted, or a saved stamp. X and Y flip it, Z turns it, Esc puts it away.</source>
        <translation>クリックで、貼り付けた内容やスタンプを配置。X と Y で反転、Z で回転、Esc で終了。</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>足場</translation>
    </message>
    <message>
        <source>Drag from a bank to lay a bridge, or over even ground to lay an upper floor.</source>
        <translation>岸からドラッグで橋を、平地の上をドラッグで上の階を作ります。</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>スロープ</translation>
    </message>
    <message>
        <source>Drag from a low tile to a high one. Ctrl flattens a ramp.</source>
        <translation>低いマスから高いマスへドラッグ。Ctrl でスロープを削除。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Click an edge, or drag from corner to corner. Ctrl removes.</source>
        <translation>辺をクリック、または角から角へドラッグ。Ctrl で削除。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Drag from one tile to another. Ctrl removes a tile&apos;s links.</source>
        <translation>マスから別のマスへドラッグ。Ctrl でそのマスのリンクを削除。</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Drag to mark a deployment zone, an objective or an area. Ctrl unmarks.</source>
        <translation>ドラッグで出撃ゾーン、目標、エリアを指定。Ctrl で解除。</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Click the spawn, each waypoint, then the exit. Shift starts another lane, Ctrl removes a stop.</source>
        <translation>出現地点、各経由点、出口の順にクリック。Shift で別のレーンを開始、Ctrl で地点を削除。</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>建設可能</translation>
    </message>
    <message>
        <source>Drag to mark where towers may stand. Ctrl unmarks.</source>
        <translation>ドラッグで、タワーを建てられる場所を指定。Ctrl で解除。</translation>
    </message>
    <message>
        <source>Place unit</source>
        <translation>ユニットを配置</translation>
    </message>
    <message>
        <source>Click to place a unit, and drag on to turn it. Drag a unit to move it.</source>
        <translation>クリックでユニットを配置、そのままドラッグで向きを指定。ユニットをドラッグで移動。</translation>
    </message>
    <message>
        <source>Preview range</source>
        <translation>移動範囲をプレビュー</translation>
    </message>
    <message>
        <source>Click a unit or a dark tile for its range, a lit tile to go there. Shift sets a waypoint, Ctrl tries from any tile.</source>
        <translation>ユニットや暗いマスをクリックで範囲を表示、明るいマスで移動。Shift で経由点、Ctrl で任意のマスから試行。</translation>
    </message>
    <message>
        <source>%1: click an entity on the board or in the outline. Esc cancels.</source>
        <translation>%1：盤面かアウトラインでエンティティをクリック。Esc で中止。</translation>
    </message>
    <message>
        <source>%1: click a tile. Esc cancels.</source>
        <translation>%1：マスをクリック。Esc で中止。</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation>選択中：%L1</translation>
    </message>
    <message>
        <source>Drag out an area. Shift adds to the selected one, Ctrl subtracts.</source>
        <translation>ドラッグで範囲を作成。Shift で選択中の範囲に追加、Ctrl で除外。</translation>
    </message>
    <message>
        <source>Click each stop in turn. Shift starts another path, Ctrl removes a stop, a drag moves one.</source>
        <translation>経由点を順にクリック。Shift で別の経路を開始、Ctrl で経由点を削除、ドラッグで移動。</translation>
    </message>
    <message>
        <source>Click a tile or a wall; Shift takes an edge that has no wall. Drag one to move it, Ctrl removes.</source>
        <translation>マスか壁をクリック。Shift で壁のない辺に配置。ドラッグで移動、Ctrl で削除。</translation>
    </message>
    <message>
        <source>Click a tile, or the unit or chest that holds it. Drag one to move it, Ctrl removes.</source>
        <translation>マス、または持たせるユニットや宝箱をクリック。ドラッグで移動、Ctrl で削除。</translation>
    </message>
    <message>
        <source>Drag out a new area</source>
        <translation>新しい範囲をドラッグ</translation>
    </message>
    <message>
        <source>Start a path</source>
        <translation>経路を開始</translation>
    </message>
    <message>
        <source>Add to the area</source>
        <translation>範囲に追加</translation>
    </message>
    <message>
        <source>Remove from the area</source>
        <translation>範囲から除外</translation>
    </message>
    <message>
        <source>Add a stop</source>
        <translation>経由点を追加</translation>
    </message>
    <message>
        <source>Drag to move this stop</source>
        <translation>ドラッグでこの地点を移動</translation>
    </message>
    <message>
        <source>Remove this stop</source>
        <translation>この地点を削除</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>%1が所持</translation>
    </message>
    <message>
        <source>Drag a tile, a unit or an entity to another cell. Shift keeps a tile&apos;s height.</source>
        <translation>マス、ユニット、エンティティを別のセルへドラッグ。Shift でマスの高さを維持。</translation>
    </message>
    <message>
        <source>Drag to place props, such as trees and rocks. Ctrl removes.</source>
        <translation>ドラッグで木や岩などの障害物を配置。Ctrl で削除。</translation>
    </message>
    <message>
        <source>Place entity</source>
        <translation>エンティティを配置</translation>
    </message>
    <message>
        <source>Click to place an entity, and drag on to turn it. Drag one to move it, Ctrl removes.</source>
        <translation>クリックでエンティティを配置し、そのままドラッグで回転。ドラッグで移動、Ctrl で削除。</translation>
    </message>
    <message>
        <source>Select entities</source>
        <translation>エンティティを選択</translation>
    </message>
    <message>
        <source>Click entities and units or drag a box, Shift adds, Ctrl subtracts. Drag them to move them.</source>
        <translation>エンティティやユニットをクリックするか枠で囲みます。Shift で追加、Ctrl で除外。ドラッグで移動。</translation>
    </message>
    <message>
        <source>Click to preview %1 as %2</source>
        <translation>クリックで%1を%2としてプレビュー</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>All open levels</source>
        <translation>開いているすべてのレベル</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
</context>
<context>
    <name>UndoLabel</name>
    <message>
        <source>%1 (shared rules)</source>
        <translation>%1（共有ルール）</translation>
    </message>
    <message>
        <source>Add export target</source>
        <translation>出力先を追加</translation>
    </message>
    <message>
        <source>Remove export target</source>
        <translation>出力先を削除</translation>
    </message>
    <message>
        <source>Leave export targets with the original</source>
        <translation>出力先をコピー元に残す</translation>
    </message>
    <message>
        <source>Reload rules</source>
        <translation>ルールを再読み込み</translation>
    </message>
    <message>
        <source>Restore rules</source>
        <translation>ルールを復元</translation>
    </message>
    <message>
        <source>Share rules</source>
        <translation>ルールを共有</translation>
    </message>
    <message>
        <source>Use shared rules</source>
        <translation>共有ルールを使う</translation>
    </message>
    <message>
        <source>Stop sharing rules</source>
        <translation>ルールの共有をやめる</translation>
    </message>
    <message>
        <source>Import cost table</source>
        <translation>コスト表をインポート</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Edit cost table</source>
        <translation>コスト表を編集</translation>
    </message>
    <message>
        <source>Paste into cost table</source>
        <translation>コスト表に貼り付け</translation>
    </message>
    <message>
        <source>Paste cost table</source>
        <translation>コスト表を貼り付け</translation>
    </message>
    <message>
        <source>Edit unit type</source>
        <translation>兵種を編集</translation>
    </message>
    <message>
        <source>Edit weapon triangle</source>
        <translation>3 すくみを編集</translation>
    </message>
    <message>
        <source>Edit combat rules</source>
        <translation>戦闘ルールを編集</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Edit rules</source>
        <translation>ルールを編集</translation>
    </message>
    <message>
        <source>Edit team</source>
        <translation>チームを編集</translation>
    </message>
    <message>
        <source>Delete team</source>
        <translation>チームを削除</translation>
    </message>
    <message>
        <source>Set row direction</source>
        <translation>行の向きを設定</translation>
    </message>
    <message>
        <source>Set step height</source>
        <translation>1 段の高さを設定</translation>
    </message>
    <message>
        <source>Edit properties</source>
        <translation>プロパティを編集</translation>
    </message>
    <message>
        <source>Rename terrain</source>
        <translation>地形の名前を変更</translation>
    </message>
    <message>
        <source>Recolour terrain</source>
        <translation>地形の色を変更</translation>
    </message>
    <message>
        <source>Set terrain look</source>
        <translation>地形の見た目を設定</translation>
    </message>
    <message>
        <source>Set terrain buildable</source>
        <translation>地形の建設可否を設定</translation>
    </message>
    <message>
        <source>Set terrain cost</source>
        <translation>地形コストを設定</translation>
    </message>
    <message>
        <source>Set terrain defence</source>
        <translation>地形の防御を設定</translation>
    </message>
    <message>
        <source>Delete terrain</source>
        <translation>地形を削除</translation>
    </message>
    <message>
        <source>Set terrain</source>
        <translation>地形を設定</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>高さを設定</translation>
    </message>
    <message>
        <source>Set thickness</source>
        <translation>厚さを設定</translation>
    </message>
    <message>
        <source>Set prop</source>
        <translation>障害物を設定</translation>
    </message>
    <message>
        <source>Set ramp</source>
        <translation>スロープを設定</translation>
    </message>
    <message>
        <source>Override terrain</source>
        <translation>地形の設定を上書き</translation>
    </message>
    <message>
        <source>Edit wall</source>
        <translation>壁を編集</translation>
    </message>
    <message>
        <source>Remove wall</source>
        <translation>壁を削除</translation>
    </message>
    <message>
        <source>Delete unit type</source>
        <translation>兵種を削除</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>地形を追加</translation>
    </message>
    <message>
        <source>Add unit type</source>
        <translation>兵種を追加</translation>
    </message>
    <message>
        <source>Add team</source>
        <translation>チームを追加</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修正：%1</translation>
    </message>
    <message>
        <source>Dismiss problem</source>
        <translation>問題を無視</translation>
    </message>
    <message>
        <source>Restore problem</source>
        <translation>問題の無視を解除</translation>
    </message>
    <message>
        <source>Dismiss warnings</source>
        <translation>警告を無視</translation>
    </message>
    <message>
        <source>Add movement type</source>
        <translation>移動タイプを追加</translation>
    </message>
    <message>
        <source>Delete movement type</source>
        <translation>移動タイプを削除</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Generate landscape</source>
        <translation>地形を自動生成</translation>
    </message>
    <message>
        <source>Resize board</source>
        <translation>盤面のサイズを変更</translation>
    </message>
    <message>
        <source>Shift board</source>
        <translation>盤面をずらす</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>地形を塗る</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>上げる</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下げる</translation>
    </message>
    <message>
        <source>Add tiles</source>
        <translation>マスを追加</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Paint props</source>
        <translation>障害物を塗る</translation>
    </message>
    <message>
        <source>Paint region</source>
        <translation>領域を塗る</translation>
    </message>
    <message>
        <source>Mark buildable</source>
        <translation>建設可能にする</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>平らにする</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらかにする</translation>
    </message>
    <message>
        <source>Lay deck</source>
        <translation>足場を置く</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Replace terrain</source>
        <translation>地形を置換</translation>
    </message>
    <message>
        <source>Add lane</source>
        <translation>レーンを追加</translation>
    </message>
    <message>
        <source>Move stop</source>
        <translation>地点を移動</translation>
    </message>
    <message>
        <source>Add stop</source>
        <translation>地点を追加</translation>
    </message>
    <message>
        <source>Remove stop</source>
        <translation>地点を削除</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>リンクを追加</translation>
    </message>
    <message>
        <source>Remove links</source>
        <translation>マスのリンクを削除</translation>
    </message>
    <message>
        <source>Remove ramp</source>
        <translation>スロープを削除</translation>
    </message>
    <message>
        <source>Lay ramp</source>
        <translation>スロープを置く</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Place tile</source>
        <translation>マスを配置</translation>
    </message>
    <message>
        <source>Move tile</source>
        <translation>マスを移動</translation>
    </message>
    <message>
        <source>Move tiles</source>
        <translation>複数のマスを移動</translation>
    </message>
    <message>
        <source>Change height</source>
        <translation>高さを変更</translation>
    </message>
    <message>
        <source>Move unit</source>
        <translation>ユニットを移動</translation>
    </message>
    <message>
        <source>Place unit</source>
        <translation>ユニットを配置</translation>
    </message>
    <message>
        <source>Remove walls</source>
        <translation>壁を撤去</translation>
    </message>
    <message>
        <source>Build walls</source>
        <translation>壁を作る</translation>
    </message>
    <message>
        <source>Set terrain objective</source>
        <translation>地形の目標設定</translation>
    </message>
    <message>
        <source>Edit terrain</source>
        <translation>地形を編集</translation>
    </message>
    <message>
        <source>Relink art</source>
        <translation>アートを再リンク</translation>
    </message>
    <message>
        <source>Edit entity type</source>
        <translation>エンティティ型を編集</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>条件を編集</translation>
    </message>
    <message>
        <source>Edit property</source>
        <translation>プロパティを編集</translation>
    </message>
    <message>
        <source>Rename property</source>
        <translation>プロパティ名を変更</translation>
    </message>
    <message>
        <source>Remove property</source>
        <translation>プロパティを削除</translation>
    </message>
    <message>
        <source>Change property type</source>
        <translation>プロパティの型を変更</translation>
    </message>
    <message>
        <source>Reorder properties</source>
        <translation>プロパティを並べ替え</translation>
    </message>
    <message>
        <source>Rename option</source>
        <translation>選択肢名を変更</translation>
    </message>
    <message>
        <source>Add option</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>プロパティを追加</translation>
    </message>
    <message>
        <source>Edit entities</source>
        <translation>エンティティを編集</translation>
    </message>
    <message>
        <source>Change id</source>
        <translation>ID を変更</translation>
    </message>
    <message>
        <source>Edit event</source>
        <translation>イベントを編集</translation>
    </message>
    <message>
        <source>Edit alliance</source>
        <translation>同盟を編集</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>グループ名を変更</translation>
    </message>
    <message>
        <source>Set arrival turn</source>
        <translation>到着ターンを設定</translation>
    </message>
    <message>
        <source>Edit tower type</source>
        <translation>タワーの型を編集</translation>
    </message>
    <message>
        <source>Remove tower type</source>
        <translation>タワーの型を削除</translation>
    </message>
    <message>
        <source>Edit wave</source>
        <translation>ウェーブを編集</translation>
    </message>
    <message>
        <source>Remove wave</source>
        <translation>ウェーブを削除</translation>
    </message>
    <message>
        <source>Add tower type</source>
        <translation>タワーの型を追加</translation>
    </message>
    <message>
        <source>Add wave</source>
        <translation>ウェーブを追加</translation>
    </message>
    <message>
        <source>Duplicate type</source>
        <translation>型を複製</translation>
    </message>
    <message>
        <source>Restore entity type</source>
        <translation>エンティティ型を復元</translation>
    </message>
    <message>
        <source>Delete entity type</source>
        <translation>エンティティ型を削除</translation>
    </message>
    <message>
        <source>Edit prop type</source>
        <translation>障害物の型を編集</translation>
    </message>
    <message>
        <source>Delete prop type</source>
        <translation>障害物の型を削除</translation>
    </message>
    <message>
        <source>Edit unit</source>
        <translation>ユニットを編集</translation>
    </message>
    <message>
        <source>Drop key</source>
        <translation>鍵を置く</translation>
    </message>
    <message>
        <source>Give key</source>
        <translation>鍵を渡す</translation>
    </message>
    <message>
        <source>Add entity type</source>
        <translation>エンティティ型を追加</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>イベントを追加</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>条件を追加</translation>
    </message>
    <message>
        <source>Move event</source>
        <translation>イベントを移動</translation>
    </message>
    <message>
        <source>Move condition</source>
        <translation>条件を移動</translation>
    </message>
    <message>
        <source>Duplicate event</source>
        <translation>イベントを複製</translation>
    </message>
    <message>
        <source>Duplicate condition</source>
        <translation>条件を複製</translation>
    </message>
    <message>
        <source>Delete event</source>
        <translation>イベントを削除</translation>
    </message>
    <message>
        <source>Delete condition</source>
        <translation>条件を削除</translation>
    </message>
    <message>
        <source>Add prop type</source>
        <translation>障害物の型を追加</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Move entity</source>
        <translation>エンティティを移動</translation>
    </message>
    <message>
        <source>Move entities</source>
        <translation>エンティティを移動</translation>
    </message>
    <message>
        <source>Place entity</source>
        <translation>エンティティを配置</translation>
    </message>
    <message>
        <source>Remove entity</source>
        <translation>エンティティを削除</translation>
    </message>
    <message>
        <source>Edit area</source>
        <translation>範囲を編集</translation>
    </message>
    <message>
        <source>Edit path</source>
        <translation>経路を編集</translation>
    </message>
    <message>
        <source>Change art layer</source>
        <translation>アートレイヤーを変更</translation>
    </message>
    <message>
        <source>Add art layer</source>
        <translation>アートレイヤーを追加</translation>
    </message>
    <message>
        <source>Delete art layer</source>
        <translation>アートレイヤーを削除</translation>
    </message>
    <message>
        <source>Reorder art layers</source>
        <translation>アートレイヤーを並べ替え</translation>
    </message>
    <message>
        <source>Mark tiles</source>
        <translation>タイルに印を付ける</translation>
    </message>
    <message>
        <source>Add terrain set</source>
        <translation>地形セットを追加</translation>
    </message>
    <message>
        <source>Change terrain set</source>
        <translation>地形セットを変更</translation>
    </message>
    <message>
        <source>Change terrain art</source>
        <translation>地形のアートを変更</translation>
    </message>
    <message>
        <source>Delete terrain set</source>
        <translation>地形セットを削除</translation>
    </message>
    <message>
        <source>Change sprite</source>
        <translation>スプライトを変更</translation>
    </message>
    <message>
        <source>Change tiles</source>
        <translation>マスを変更</translation>
    </message>
    <message>
        <source>Change tileset</source>
        <translation>タイルセットを変更</translation>
    </message>
    <message>
        <source>Delete tileset</source>
        <translation>タイルセットを削除</translation>
    </message>
    <message>
        <source>Change projection</source>
        <translation>投影を変更</translation>
    </message>
    <message>
        <source>Change seed</source>
        <translation>シードを変更</translation>
    </message>
    <message>
        <source>Add tileset</source>
        <translation>タイルセットを追加</translation>
    </message>
    <message>
        <source>Remove models</source>
        <translation>モデルを削除</translation>
    </message>
    <message>
        <source>Edit model</source>
        <translation>モデルを編集</translation>
    </message>
    <message>
        <source>Add models</source>
        <translation>モデルを追加</translation>
    </message>
    <message>
        <source>Assign model</source>
        <translation>モデルを割り当て</translation>
    </message>
    <message>
        <source>Unassign model</source>
        <translation>モデルの割り当てを解除</translation>
    </message>
    <message>
        <source>Erase art</source>
        <translation>アートを消去</translation>
    </message>
    <message>
        <source>Paint art</source>
        <translation>アートを描く</translation>
    </message>
    <message>
        <source>Add to shared rules</source>
        <translation>共有ルールに追加</translation>
    </message>
    <message>
        <source>Revert rules</source>
        <translation>ルールを戻す</translation>
    </message>
    <message>
        <source>Link to map</source>
        <translation>マップに関連付け</translation>
    </message>
    <message>
        <source>Read map again</source>
        <translation>マップを再読み込み</translation>
    </message>
    <message>
        <source>Merge changes from the map</source>
        <translation>マップの変更をマージ</translation>
    </message>
    <message>
        <source>Resolve conflicts with the map</source>
        <translation>マップとの競合を解決</translation>
    </message>
    <message>
        <source>Update from the saved map</source>
        <translation>保存したマップから更新</translation>
    </message>
    <message>
        <source>Reload tileset</source>
        <translation>タイルセットを再読み込み</translation>
    </message>
    <message>
        <source>Edit reference image</source>
        <translation>下絵を編集</translation>
    </message>
    <message>
        <source>Remove reference image</source>
        <translation>下絵を削除</translation>
    </message>
    <message>
        <source>Set reference image</source>
        <translation>下絵を設定</translation>
    </message>
    <message>
        <source>Revert change</source>
        <translation>変更を戻す</translation>
    </message>
    <message>
        <source>Resolve conflict</source>
        <translation>競合を解決</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 を %2 に設定</translation>
    </message>
</context>
<context>
    <name>UnitCard</name>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>UnitTypeForm</name>
    <message>
        <source>No limit</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>Further points in the same turn. For several bands, write 4 + 2</source>
        <translation>同じターンに使える追加ポイント。複数段階なら 4 + 2 のように入力</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>There is no unit type yet. Add one in the palette.</source>
        <translation>兵種がまだありません。パレットで追加してください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Its id in files stays “%1”</source>
        <translation>ファイル内の ID は「%1」のままです</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>移動方法</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩行</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>ワープ</translation>
    </message>
    <message>
        <source>Pays as</source>
        <translation>移動タイプ</translation>
    </message>
    <message>
        <source>Its movement type: the column of the cost table</source>
        <translation>コスト表のどの列を使うか</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動力</translation>
    </message>
    <message>
        <source>Points per turn</source>
        <translation>1 ターンあたりのポイント</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>登れる段差</translation>
    </message>
    <message>
        <source>The most steps up at one edge. Empty: no limit</source>
        <translation>一度に登れる最大の段数。空欄は無制限</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>降りる段差</translation>
    </message>
    <message>
        <source>The most steps down at one edge. Empty: no limit</source>
        <translation>一度に降りられる最大の段数。空欄は無制限</translation>
    </message>
    <message>
        <source>Climb cost</source>
        <translation>登るコスト</translation>
    </message>
    <message>
        <source>Extra points for each step climbed</source>
        <translation>1 段登るごとの追加ポイント</translation>
    </message>
    <message>
        <source>Gap jump</source>
        <translation>跳べる幅</translation>
    </message>
    <message>
        <source>Holes or lower cells that it can leap over</source>
        <translation>跳び越えられる穴や低いマスの数</translation>
    </message>
    <message>
        <source>Body height</source>
        <translation>身長</translation>
    </message>
    <message>
        <source>Steps of headroom that it needs under a deck</source>
        <translation>足場の下を通るのに必要な段数</translation>
    </message>
    <message>
        <source>Crosses holes</source>
        <translation>穴を越える</translation>
    </message>
    <message>
        <source>Other units</source>
        <translation>他のユニット</translation>
    </message>
    <message>
        <source>Passes allies</source>
        <translation>味方をすり抜ける</translation>
    </message>
    <message>
        <source>Passes enemies</source>
        <translation>敵をすり抜ける</translation>
    </message>
    <message>
        <source>Has a zone of control</source>
        <translation>ZOC を持つ</translation>
    </message>
    <message>
        <source>Ignores zones of control</source>
        <translation>ZOC を無視する</translation>
    </message>
    <message>
        <source>Size and reach</source>
        <translation>サイズと到達範囲</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>占有サイズ</translation>
    </message>
    <message>
        <source>Cells a side</source>
        <translation>一辺のマス数</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>到達判定</translation>
    </message>
    <message>
        <source>Along a path</source>
        <translation>経路をたどる</translation>
    </message>
    <message>
        <source>By distance alone</source>
        <translation>距離のみ</translation>
    </message>
    <message>
        <source>Delete, and replace with</source>
        <translation>削除して置き換える</translation>
    </message>
    <message>
        <source>Only how it is drawn and animated</source>
        <translation>見た目とアニメーションのみ</translation>
    </message>
    <message>
        <source>Apply the defaults of a style</source>
        <translation>移動方法の既定値を適用</translation>
    </message>
    <message>
        <source>Sets the style, the height limits, blocking, and how towers and checks treat this type</source>
        <translation>移動方法、高さの制限、通行妨害、タワーと検査での扱いを設定します</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>跳躍</translation>
    </message>
    <message>
        <source>A horizontal leap also clears difficult terrain at its own height. It never lands higher, and units can block it</source>
        <translation>水平跳躍は同じ高さの難所も越えます。より高い場所には着地できず、ユニットに妨げられます</translation>
    </message>
    <message>
        <source>Over gaps</source>
        <translation>隙間を越える</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Ignores towers</source>
        <translation>タワーを無視</translation>
    </message>
    <message>
        <source>As a creep, it passes through tiles that hold a tower</source>
        <translation>クリープのとき、タワーのあるマスを通過します</translation>
    </message>
    <message>
        <source>Baseline for checks</source>
        <translation>検査の基準</translation>
    </message>
    <message>
        <source>Cut-off areas, pits and chokepoints are found for baseline types</source>
        <translation>孤立した場所、抜け出せない穴、チョークポイントは基準の兵種で調べます</translation>
    </message>
</context>
<context>
    <name>ViewControls</name>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>WorkBanner</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>built-in</name>
    <message>
        <source>First skirmish</source>
        <translation>はじめての戦闘</translation>
    </message>
    <message>
        <source>Hex skirmish</source>
        <translation>ヘックス戦</translation>
    </message>
    <message>
        <source>River crossing</source>
        <translation>渡河戦</translation>
    </message>
    <message>
        <source>Tower lane</source>
        <translation>タワーレーン</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Each class pays its own price for terrain; height does not count, allies let each other pass, and walls stop even fliers.</source>
        <translation>地形コストはクラスごとに異なります。高さは影響せず、味方はすり抜けられ、壁は飛行ユニットも通れません。</translation>
    </message>
    <message>
        <source>Fire Emblem: The Sacred Stones</source>
        <translation>ファイアーエムブレム 聖魔の光石</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>剣</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>斧</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>槍</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>歩兵</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>重装</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>騎馬</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>魔道士</translation>
    </message>
    <message>
        <source>Flier</source>
        <translation>飛行兵</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>砂漠</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>山</translation>
    </message>
    <message>
        <source>River</source>
        <translation>川</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>砦</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation>兵士</translation>
    </message>
    <message>
        <source>Iron sword</source>
        <translation>鉄の剣</translation>
    </message>
    <message>
        <source>Hand axe</source>
        <translation>手斧</translation>
    </message>
    <message>
        <source>Vial</source>
        <translation>傷薬</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>重騎士</translation>
    </message>
    <message>
        <source>Iron axe</source>
        <translation>鉄の斧</translation>
    </message>
    <message>
        <source>Cavalier</source>
        <translation>騎兵</translation>
    </message>
    <message>
        <source>Iron lance</source>
        <translation>鉄の槍</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>ファイアー</translation>
    </message>
    <message>
        <source>Slim lance</source>
        <translation>細身の槍</translation>
    </message>
    <message>
        <source>Javelin</source>
        <translation>手槍</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Four neighbours and one point a step; walkers climb and drop one step, fliers and teleporters ignore height and units.</source>
        <translation>4 方向に 1 歩 1 ポイントで移動します。歩行は 1 段まで上り下りでき、飛行とワープは高さもユニットも無視します。</translation>
    </message>
    <message>
        <source>The Liquid Fire&apos;s Tactics RPG tutorial</source>
        <translation>The Liquid Fire の Tactics RPG チュートリアル</translation>
    </message>
    <message>
        <source>Abilities, status effects and turn order by speed.</source>
        <translation>アビリティ、状態異常、素早さによる行動順。</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩行</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>ワープ</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>土</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>砂地</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>歩兵</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>弓</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>ワープ兵</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Short moves over steep ground, where a unit&apos;s jump decides what it can climb and which gaps it can leap.</source>
        <translation>起伏の激しい地形を少しずつ進みます。登れる段差と跳び越えられる幅はジャンプ力で決まります。</translation>
    </message>
    <message>
        <source>Final Fantasy Tactics</source>
        <translation>ファイナルファンタジータクティクス</translation>
    </message>
    <message>
        <source>Water depth, stepping on other units, teleports that can fail, and movement abilities.</source>
        <translation>水深、ユニットを踏み台にする移動、失敗するワープ、ムーブアビリティ。</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>板張り</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>屋根</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>深い水</translation>
    </message>
    <message>
        <source>Squire (jump 3)</source>
        <translation>見習い戦士（ジャンプ 3）</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>ポーション</translation>
    </message>
    <message>
        <source>Lancer (jump 4)</source>
        <translation>竜騎士（ジャンプ 4）</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>スピア</translation>
    </message>
    <message>
        <source>Hexes with zones of control that only skirmishers slip through; points left at the end of a turn are lost.</source>
        <translation>ZOC のあるヘックス戦で、すり抜けられるのは散兵だけです。ターン終了時に余ったポイントは失われます。</translation>
    </message>
    <message>
        <source>The Battle for Wesnoth</source>
        <translation>The Battle for Wesnoth</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>パイク</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>突撃</translation>
    </message>
    <message>
        <source>Blade</source>
        <translation>刃</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>騎乗</translation>
    </message>
    <message>
        <source>Woodland</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山岳</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>浅瀬</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>村</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>槍兵</translation>
    </message>
    <message>
        <source>Rider</source>
        <translation>騎手</translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation>レンジャー</translation>
    </message>
    <message>
        <source>Skirmisher</source>
        <translation>散兵</translation>
    </message>
    <message>
        <source>Sabre</source>
        <translation>サーベル</translation>
    </message>
    <message>
        <source>Talons</source>
        <translation>かぎ爪</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Tower defence games such as Kingdom Rush and Desktop Tower Defense</source>
        <translation>Kingdom Rush や Desktop Tower Defense などのタワーディフェンス</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地上</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>ぬかるみ</translation>
    </message>
    <message>
        <source>Tower plot</source>
        <translation>タワー用地</translation>
    </message>
    <message>
        <source>Ground creep</source>
        <translation>地上クリープ</translation>
    </message>
    <message>
        <source>Air creep</source>
        <translation>飛行兵</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>分隊</translation>
    </message>
    <message>
        <source>Eight neighbours at their true distance, walls on edges and ladders between floors; a dash doubles the move.</source>
        <translation>8 方向に実距離で移動します。辺には壁、階の間にははしごがあり、ダッシュで移動力が 2 倍になります。</translation>
    </message>
    <message>
        <source>XCOM: Enemy Unknown</source>
        <translation>XCOM: Enemy Unknown</translation>
    </message>
    <message>
        <source>Cover, overwatch, concealment and walls that can be destroyed.</source>
        <translation>遮蔽、監視、潜伏、破壊できる壁。</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>ドローン</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>舗装路</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>がれき</translation>
    </message>
    <message>
        <source>Rifle</source>
        <translation>ライフル</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>ピストル</translation>
    </message>
    <message>
        <source>Medikit</source>
        <translation>救急キット</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>重火器兵</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>キャノン</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>ビーム</translation>
    </message>
    <message>
        <source>Tabletop</source>
        <translation>TRPG</translation>
    </message>
    <message>
        <source>Every second diagonal costs double, difficult ground costs twice as much, and large creatures cover several squares.</source>
        <translation>斜め移動は 2 回に 1 回コストが倍になり、移動困難な地形も倍になります。大型クリーチャーは複数のマスを占めます。</translation>
    </message>
    <message>
        <source>Dungeons &amp; Dragons 3.5 and Pathfinder</source>
        <translation>ダンジョンズ＆ドラゴンズ 3.5 版、パスファインダー</translation>
    </message>
    <message>
        <source>Undergrowth</source>
        <translation>下生え</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>溶岩</translation>
    </message>
    <message>
        <source>Medium creature</source>
        <translation>中型クリーチャー</translation>
    </message>
    <message>
        <source>Longsword</source>
        <translation>ロングソード</translation>
    </message>
    <message>
        <source>Shortbow</source>
        <translation>ショートボウ</translation>
    </message>
    <message>
        <source>Small creature</source>
        <translation>小型クリーチャー</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>ダガー</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>スリング</translation>
    </message>
    <message>
        <source>Large creature</source>
        <translation>大型クリーチャー</translation>
    </message>
    <message>
        <source>Greatclub</source>
        <translation>グレートクラブ</translation>
    </message>
    <message>
        <source>Huge creature</source>
        <translation>超大型クリーチャー</translation>
    </message>
    <message>
        <source>Slam</source>
        <translation>叩きつけ</translation>
    </message>
    <message>
        <source>Claws</source>
        <translation>爪</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>主塔</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>渡し場</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>出撃ゾーン</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>South lane</source>
        <translation>南レーン</translation>
    </message>
    <message>
        <source>North lane</source>
        <translation>北レーン</translation>
    </message>
    <message>
        <source>Kinds of tower, upgrades, money, and more than one wave.</source>
        <translation>タワーの種類、アップグレード、資金、複数のウェーブ。</translation>
    </message>
    <message>
        <source>Ground creeps keep to open ground and roads while air creeps fly over everything; tower plots are closed to walkers.</source>
        <translation>地上クリープは平地と道だけを進み、飛行兵はすべてを飛び越えます。タワー用地は歩いて通れません。</translation>
    </message>
    <message>
        <source>Elusive</source>
        <translation>身軽</translation>
    </message>
    <message>
        <source>Squeezing, attacks of opportunity, skill checks, running, flight manoeuvres, and passing through a much larger or smaller enemy.</source>
        <translation>狭所の通過、機会攻撃、技能判定、疾走、飛行機動、大きさが大きく違う敵の通り抜け。</translation>
    </message>
    <message>
        <source>Windmill valley</source>
        <translation>風車の谷</translation>
    </message>
    <message>
        <source>Weather, fog of war, rescuing, follow-up attacks, critical hits, and moving again after an action.</source>
        <translation>天候、索敵、救出、追撃、必殺、行動後の再移動。</translation>
    </message>
    <message>
        <source>Mixed terrain, fog, ambushes, several strikes in one attack, and the stop on capturing a village.</source>
        <translation>複合地形、霧、待ち伏せ、1 回の攻撃での複数打撃、村の占領時の停止。</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>弓兵</translation>
    </message>
    <message>
        <source>Brute</source>
        <translation>巨漢</translation>
    </message>
    <message>
        <source>Wheat</source>
        <translation>麦畑</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>石畳</translation>
    </message>
    <message>
        <source>Goblin</source>
        <translation>ゴブリン</translation>
    </message>
    <message>
        <source>Knife</source>
        <translation>ナイフ</translation>
    </message>
    <message>
        <source>Orc</source>
        <translation>オーク</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>スケルトン</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Maple</source>
        <translation>カエデ</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>マツ</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>House</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>タワー</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Haystack</source>
        <translation>干し草の山</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>井戸</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Castle siege</source>
        <translation>城攻め</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>谷</translation>
    </message>
    <message>
        <source>Militia</source>
        <translation>民兵</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>レイピア</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>跳ね橋</translation>
    </message>
    <message>
        <source>Great hall</source>
        <translation>大広間</translation>
    </message>
    <message>
        <source>Tomahawk</source>
        <translation>トマホーク</translation>
    </message>
    <message>
        <source>Throne</source>
        <translation>玉座</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>畑</translation>
    </message>
    <message>
        <source>Moat</source>
        <translation>堀</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>玉石敷き</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Battlement</source>
        <translation>胸壁</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>絨毯</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>樽</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Breakable wall</source>
        <translation>壊れる壁</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>落とし格子</translation>
    </message>
    <message>
        <source>Millbrook</source>
        <translation>ミルブルック</translation>
    </message>
    <message>
        <source>Toll pass</source>
        <translation>関所の峠</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>North road</source>
        <translation>北の街道</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>小川</translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation>急流</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>テント</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>it belongs to the level that this is a copy of</source>
        <translation>コピー元のレベルの出力先です</translation>
    </message>
    <message>
        <source>a board needs at least one column and one row</source>
        <translation>盤面には 1 列 1 行以上が必要です</translation>
    </message>
    <message>
        <source>the rules have no terrain</source>
        <translation>ルールに地形がありません</translation>
    </message>
    <message>
        <source>%1 rows of %2 cells do not fit from here; add terrains or movement types first</source>
        <translation>%1 行 × %2 列はここからでは収まりません。先に地形か移動タイプを追加してください</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>「%1」は整数ではありません</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>「%1」は数値ではありません</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no</source>
        <translation>「%1」は「はい」でも「いいえ」でもありません</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3</source>
        <translation>「%1」は %2～%3 の整数ではありません</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>名前は空にできません</translation>
    </message>
    <message>
        <source>“%1” is not a colour, such as #4f94cf</source>
        <translation>「%1」は色（例：#4f94cf）ではありません</translation>
    </message>
    <message>
        <source>a level file cannot be an export target</source>
        <translation>レベルファイルは出力先にできません</translation>
    </message>
    <message>
        <source>it is outside the level&apos;s folder</source>
        <translation>レベルのフォルダーの外にあります</translation>
    </message>
    <message>
        <source>it is hidden, or in a hidden folder</source>
        <translation>隠しファイルか、隠しフォルダーの中にあります</translation>
    </message>
    <message>
        <source>its name has the ending of another kind of file</source>
        <translation>別の種類のファイルの拡張子が付いています</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>ファイルが上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>ファイルを読み込めません：%1</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>ファイルに書き込めません：%1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the files that one level names may have %1 MiB in all</source>
        <translation>1 つのレベルが参照できるファイルは合計 %1 MiB までです</translation>
    </message>
    <message>
        <source>there is a stamp called “%1” already</source>
        <translation>「%1」という名前のスタンプは既にあります</translation>
    </message>
    <message>
        <source>%1 has no guid, so the script&apos;s guid has to be given</source>
        <translation>%1 に GUID がないため、スクリプトの GUID を指定する必要があります</translation>
    </message>
    <message>
        <source>%1 and %2 have different guids, so one has to be given</source>
        <translation>%1 と %2 の GUID が異なるため、どちらかを指定する必要があります</translation>
    </message>
    <message>
        <source>a fill outside the board would pass the limit of %1 by %1 cells</source>
        <translation>盤面の外を塗りつぶすと、上限の %1 × %1 セルを超えます</translation>
    </message>
    <message>
        <source>a unit stands at %1</source>
        <translation>%1 にユニットがいます</translation>
    </message>
    <message>
        <source>these tiles are linked already</source>
        <translation>これらのマスは既にリンクされています</translation>
    </message>
    <message>
        <source>drag between a low tile and a higher one</source>
        <translation>低いマスと高いマスの間をドラッグしてください</translation>
    </message>
    <message>
        <source>a ramp rises at most %1 steps per tile</source>
        <translation>スロープは 1 マスにつき %1 段までです</translation>
    </message>
    <message>
        <source>ramps need a square board</source>
        <translation>スロープは正方形のマスでのみ使えます</translation>
    </message>
    <message>
        <source>the rules have no unit type “%1”</source>
        <translation>ルールに兵種「%1」がありません</translation>
    </message>
    <message>
        <source>no way leads from %1 to %2</source>
        <translation>%1 から %2 への経路がありません</translation>
    </message>
    <message>
        <source>this piece is made of hexes, and the board of squares</source>
        <translation>このパーツはヘックスですが、盤面は正方形のマスです</translation>
    </message>
    <message>
        <source>this piece is made of squares, and the board of hexes</source>
        <translation>このパーツは正方形のマスですが、盤面はヘックスです</translation>
    </message>
    <message>
        <source>a level has at most %1 lanes</source>
        <translation>レーンは 1 レベルに %1 本までです</translation>
    </message>
    <message>
        <source>a lane has at most %1 stops</source>
        <translation>地点は 1 レーンに %1 個までです</translation>
    </message>
    <message>
        <source>heights stop at ±%1</source>
        <translation>高さは ±%1 までです</translation>
    </message>
    <message>
        <source>it would cut into another surface at %1</source>
        <translation>%1 で別の面と重なります</translation>
    </message>
    <message>
        <source>a board has at most %1 layers</source>
        <translation>レイヤーは %1 層までです</translation>
    </message>
    <message>
        <source>a terrain id cannot be empty</source>
        <translation>地形 ID は空にできません</translation>
    </message>
    <message>
        <source>the board has more than %1 terrains</source>
        <translation>盤面の地形が %1 種類を超えています</translation>
    </message>
    <message>
        <source>row %1 of layer %2 is listed twice</source>
        <translation>レイヤー %2 の行 %1 が重複しています</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Flat hexes, odd columns shifted</source>
        <translation>ヘックス（上が辺、奇数列をずらす）</translation>
    </message>
    <message>
        <source>Flat hexes, even columns shifted</source>
        <translation>ヘックス（上が辺、偶数列をずらす）</translation>
    </message>
    <message>
        <source>Pointy hexes, odd rows shifted</source>
        <translation>ヘックス（上が頂点、奇数行をずらす）</translation>
    </message>
    <message>
        <source>Pointy hexes, even rows shifted</source>
        <translation>ヘックス（上が頂点、偶数行をずらす）</translation>
    </message>
    <message>
        <source>At the bottom, as in Unity</source>
        <translation>下（Unity と同じ）</translation>
    </message>
    <message>
        <source>At the top, as in Godot</source>
        <translation>上（Godot と同じ）</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Row 0</source>
        <translation>行 0 の位置</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to %2, such as 2, 1.5 or 1/3</source>
        <translation>「%1」は 0～%2 の数値（例：2、1.5、1/3）ではありません</translation>
    </message>
    <message>
        <source>“%1” is not a number above 0 and up to %2, such as 2, 1.5 or 1/3</source>
        <translation>「%1」は 0 より大きく %2 以下の数値（例：2、1.5、1/3）ではありません</translation>
    </message>
    <message>
        <source>“%1” is not a number above 0; write x for closed, or “2 pass” for passing only</source>
        <translation>「%1」は 0 より大きい数値ではありません。通行不可は x、通過のみは「2 pass」と入力します</translation>
    </message>
    <message>
        <source>new terrains: %1</source>
        <translation>新しい地形：%1</translation>
    </message>
    <message>
        <source>the table has no costs under its header</source>
        <translation>表の見出しの下にコストがありません</translation>
    </message>
    <message>
        <source>a cost table has a row that names the movement types, and then a row for each terrain</source>
        <translation>コスト表には、移動タイプ名の行と、それに続く地形ごとの行が必要です</translation>
    </message>
    <message>
        <source>“%1” has no name beside it or above it</source>
        <translation>「%1」の横にも上にも名前がありません</translation>
    </message>
    <message>
        <source>new movement types: %1</source>
        <translation>新しい移動タイプ：%1</translation>
    </message>
    <message>
        <source>“%1” has no costs, and was skipped</source>
        <translation>「%1」はコストがないためスキップしました</translation>
    </message>
    <message>
        <source>“%1” is in the table twice</source>
        <translation>「%1」が表に 2 回あります</translation>
    </message>
    <message>
        <source>this is the terrains&apos; costs alone; the board and the unit types are left out</source>
        <translation>地形コストのみです。盤面と兵種は含まれません</translation>
    </message>
    <message>
        <source>The cells are</source>
        <translation>セルの内容</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>One step, in the file&apos;s numbers</source>
        <translation>1 段にあたる数値</translation>
    </message>
    <message>
        <source>Rows above the grid</source>
        <translation>グリッドより上の行数</translation>
    </message>
    <message>
        <source>the grid starts here; what is above it was taken for a title</source>
        <translation>グリッドはここから始まります。これより上は表題とみなしました</translation>
    </message>
    <message>
        <source>They number the cells</source>
        <translation>セルの番号</translation>
    </message>
    <message>
        <source>They are tiles</source>
        <translation>マスのデータ</translation>
    </message>
    <message>
        <source>Empty rows inside the grid</source>
        <translation>グリッド内の空行</translation>
    </message>
    <message>
        <source>A gap in the board</source>
        <translation>盤面の切れ目</translation>
    </message>
    <message>
        <source>Only spacing</source>
        <translation>単なる余白</translation>
    </message>
    <message>
        <source>“%1” is one cell; put commas, semicolons or tabs between cells</source>
        <translation>「%1」が 1 つのセルになっています。セルはカンマ、セミコロン、タブで区切ってください</translation>
    </message>
    <message>
        <source>this row has %1 cells and the longest has %2; what is missing became holes</source>
        <translation>この行は %1 セルですが、最長の行は %2 セルです。足りない分は穴にしました</translation>
    </message>
    <message>
        <source>the height is %1, and heights stop at ±%2</source>
        <translation>高さが %1 ですが、上限は ±%2 です</translation>
    </message>
    <message>
        <source>“%1” is not a whole number of steps; this file needs a choice of &quot;step&quot;, to which heights are rounded</source>
        <translation>「%1」は整数の段数ではありません。高さを丸める単位（step）を指定してください</translation>
    </message>
    <message>
        <source>this is a cost table, not a level; import it into a level&apos;s rules</source>
        <translation>これはレベルではなくコスト表です。レベルのルールにインポートしてください</translation>
    </message>
    <message>
        <source>north is at the top, so the first cell is %1 and row numbers fall from there</source>
        <translation>北が上のため、最初のセルは %1 で、行番号はそこから減っていきます</translation>
    </message>
    <message>
        <source>coordinates are left out; the first cell is %1</source>
        <translation>座標は含まれません。最初のセルは %1 です</translation>
    </message>
    <message>
        <source>the file does not say that the cells are hexes; its grid is %1</source>
        <translation>セルがヘックスであることはファイルに記録されません。グリッドは %1 です</translation>
    </message>
    <message>
        <source>the level has no ground to write</source>
        <translation>レベルに書き出せる地面がありません</translation>
    </message>
    <message>
        <source>a quote opens here and is never closed</source>
        <translation>ここで始まる引用符が閉じられていません</translation>
    </message>
    <message>
        <source>this is not a table in plain text; save it as &quot;CSV UTF-8&quot;</source>
        <translation>テキスト形式の表ではありません。「CSV UTF-8」で保存してください</translation>
    </message>
    <message>
        <source>a letter here is not in UTF-8; save the table as &quot;CSV UTF-8&quot;</source>
        <translation>UTF-8 でない文字があります。表を「CSV UTF-8」で保存してください</translation>
    </message>
    <message>
        <source>the row is longer than the limit of 1 MiB</source>
        <translation>行が上限の 1 MiB を超えています</translation>
    </message>
    <message>
        <source>the table has more than %1 rows or columns; a board has at most %2</source>
        <translation>表の行または列が %1 を超えています。盤面の上限は %2 です</translation>
    </message>
    <message>
        <source>the comma in “%1” may mark decimals or thousands; write a point for decimals, and nothing for thousands</source>
        <translation>「%1」のカンマは小数点か桁区切りか判別できません。小数点にはピリオドを使い、桁区切りは入れないでください</translation>
    </message>
    <message>
        <source>Escarp level</source>
        <translation>Escarp レベル</translation>
    </message>
    <message>
        <source>Game export</source>
        <translation>ゲーム用エクスポート</translation>
    </message>
    <message>
        <source>Game export with step graphs and test data</source>
        <translation>ゲーム用エクスポート（移動グラフとテストデータ付き）</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled マップ</translation>
    </message>
    <message>
        <source>Tiled map in JSON</source>
        <translation>Tiled マップ（JSON）</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI マップ</translation>
    </message>
    <message>
        <source>Picture from above</source>
        <translation>真上からの画像</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>ハイトマップ</translation>
    </message>
    <message>
        <source>Grid of heights</source>
        <translation>高さのグリッド</translation>
    </message>
    <message>
        <source>Grid of terrain</source>
        <translation>地形のグリッド</translation>
    </message>
    <message>
        <source>Cost table</source>
        <translation>コスト表</translation>
    </message>
    <message>
        <source>this is not a kind of level that Escarp reads: %1</source>
        <translation>Escarp が読み込める形式ではありません。対応形式：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of file that Escarp writes: %2</source>
        <translation>「%1」は Escarp が書き出せる形式ではありません。対応形式：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the type %2</source>
        <translation>「%1」は %2 型ではありません</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is listed twice</source>
        <translation>プロパティ「%1」が重複しています</translation>
    </message>
    <message>
        <source>the row has %1 kinds but %2 heights</source>
        <translation>この行には種類が %1 個、高さが %2 個あり、一致しません</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice</source>
        <translation>ID「%1」が重複しています</translation>
    </message>
    <message>
        <source>the step graphs of this level are too large for one file; use the game export without them</source>
        <translation>このレベルの移動グラフは 1 ファイルに収まりません。移動グラフなしのエクスポートを使ってください</translation>
    </message>
    <message>
        <source>the expected ranges of &quot;%1&quot; that would take them past %2 tiles in all are left out; its step graph is whole</source>
        <translation>「%1」の期待される移動範囲のうち、合計 %2 マスを超える分は省略しました。移動グラフは完全です</translation>
    </message>
    <message>
        <source>the model of this level would take more than %1 MB</source>
        <translation>このレベルのモデルは %1 MB を超えてしまいます</translation>
    </message>
    <message>
        <source>there is not enough memory for this file</source>
        <translation>このファイルを扱うにはメモリが足りません</translation>
    </message>
    <message>
        <source>a step height of more than a million is too much for a model</source>
        <translation>1 段の高さが 100 万を超えるとモデルにできません</translation>
    </message>
    <message>
        <source>a property is called &quot;%1&quot;, like a field of the format; rename it</source>
        <translation>プロパティ「%1」は形式のフィールドと同名です。名前を変えてください</translation>
    </message>
    <message>
        <source>cell %1 is listed twice</source>
        <translation>セル %1 が重複しています</translation>
    </message>
    <message>
        <source>this is another kind of JSON: it is no game export, and it has no Godot &quot;tiles&quot;</source>
        <translation>別の種類の JSON です。ゲーム用エクスポートではなく、Godot の「tiles」もありません</translation>
    </message>
    <message>
        <source>the level&apos;s rows run north and Godot&apos;s z runs south, so z is the row number negated</source>
        <translation>レベルの行は北向き、Godot の z は南向きのため、z は行番号の符号を反転した値になります</translation>
    </message>
    <message>
        <source>this is a picture that Escarp drew, not a height map</source>
        <translation>これは Escarp が描いた画像で、ハイトマップではありません</translation>
    </message>
    <message>
        <source>Pixels across a tile</source>
        <translation>1 マスのピクセル数</translation>
    </message>
    <message>
        <source>Height of the darkest grey</source>
        <translation>最も暗い色の高さ</translation>
    </message>
    <message>
        <source>Height of the lightest grey</source>
        <translation>最も明るい色の高さ</translation>
    </message>
    <message>
        <source>the picture is in colour, and only its brightness was read</source>
        <translation>カラー画像のため、明るさだけを読み込みました</translation>
    </message>
    <message>
        <source>the level has no tiles to draw</source>
        <translation>レベルに描画できるマスがありません</translation>
    </message>
    <message>
        <source>this is not a whole, valid PNG picture: %1</source>
        <translation>完全で有効な PNG 画像ではありません：%1</translation>
    </message>
    <message>
        <source>the picture is %1 by %2 pixels, and the limit is %3 a side</source>
        <translation>画像は %1 × %2 ピクセルですが、上限は一辺 %3 です</translation>
    </message>
    <message>
        <source>the rules have no terrain for the level&apos;s open ground</source>
        <translation>レベルの通行可能な地面に使える地形がルールにありません</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is given twice</source>
        <translation>フィールド「%1」が重複しています</translation>
    </message>
    <message>
        <source>the file ends before its JSON is complete; it may have been cut short</source>
        <translation>JSON の途中でファイルが終わっています。ファイルが切れている可能性があります</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>有効な JSON ではありません：%1</translation>
    </message>
    <message>
        <source>a list has more than %1 entries</source>
        <translation>リストの要素が %1 個を超えています</translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep</source>
        <translation>リストとオブジェクトの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>%1 is not text in quotes</source>
        <translation>%1 は引用符で囲まれた文字列ではありません</translation>
    </message>
    <message>
        <source>%1 is not true or false</source>
        <translation>%1 は true でも false でもありません</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 は数値ではありません</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 は %2～%3 の整数ではありません</translation>
    </message>
    <message>
        <source>%1 is not a list</source>
        <translation>%1 はリストではありません</translation>
    </message>
    <message>
        <source>%1 is beyond the limit of %2 points</source>
        <translation>%1 は上限の %2 ポイントを超えています</translation>
    </message>
    <message>
        <source>%1 is not a colour such as &quot;#86b562&quot;</source>
        <translation>%1 は色（例：&quot;#86b562&quot;）ではありません</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 は次のいずれでもありません：%2</translation>
    </message>
    <message>
        <source>%1 is not an object with fields</source>
        <translation>%1 はフィールドを持つオブジェクトではありません</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is missing</source>
        <translation>フィールド「%1」がありません</translation>
    </message>
    <message>
        <source>this is another kind of JSON: its &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>別の種類の JSON です。「format」が「%1」ではありません</translation>
    </message>
    <message>
        <source>a newer Escarp wrote this in format version %1, and this one reads up to version %2</source>
        <translation>新しい Escarp が形式バージョン %1 で保存したファイルです。この Escarp はバージョン %2 まで対応しています</translation>
    </message>
    <message>
        <source>a place is [x, y] or [x, y, layer]</source>
        <translation>位置は [x, y] または [x, y, レイヤー] で指定します</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice, so this one is now &quot;%2&quot;</source>
        <translation>ID「%1」が重複しているため、こちらを「%2」に変更しました</translation>
    </message>
    <message>
        <source>the level has both &quot;rules&quot; and a &quot;rulesFile&quot;; remove one</source>
        <translation>レベルに「rules」と「rulesFile」の両方があります。一方を削除してください</translation>
    </message>
    <message>
        <source>a span is [first column, last column]</source>
        <translation>区間は [最初の列, 最後の列] で指定します</translation>
    </message>
    <message>
        <source>the regions have more than %1 tiles in all</source>
        <translation>領域の合計が %1 マスを超えています</translation>
    </message>
    <message>
        <source>a region&apos;s row has no field &quot;%1&quot;</source>
        <translation>領域の行にフィールド「%1」は使えません</translation>
    </message>
    <message>
        <source>there is no tile at %1 to have these details</source>
        <translation>この詳細を設定するマスが %1 にありません</translation>
    </message>
    <message>
        <source>tile %1 has details twice</source>
        <translation>マス %1 の詳細が重複しています</translation>
    </message>
    <message>
        <source>this side has a wall already</source>
        <translation>この辺には既に壁があります</translation>
    </message>
    <message>
        <source>a movement type id cannot be empty</source>
        <translation>移動タイプの ID は空にできません</translation>
    </message>
    <message>
        <source>the key&apos;s symbol &quot;%1&quot; is not 1 to 8 letters from a to z</source>
        <translation>凡例の記号「%1」が a～z の 1～8 文字ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not begin with a symbol of this row&apos;s key</source>
        <translation>「%1」がこの行の凡例の記号で始まっていません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a symbol and a height, such as &quot;gr2&quot;</source>
        <translation>「%1」は記号と高さの組（例：gr2）ではありません</translation>
    </message>
    <message>
        <source>the row is longer than the limit of %1 cells</source>
        <translation>行が上限の %1 セルを超えています</translation>
    </message>
    <message>
        <source>heights are left out (tiles not at 0: %1, the first at %2)</source>
        <translation>高さは含まれません（高さが 0 以外：%1 マス、最初は %2）</translation>
    </message>
    <message>
        <source>terrain is left out (tiles other than grass: %1, the first at %2)</source>
        <translation>地形は含まれません（草地以外：%1 マス、最初は %2）</translation>
    </message>
    <message>
        <source>decks are left out (tiles: %1, the first at %2)</source>
        <translation>足場は含まれません（%1 マス、最初は %2）</translation>
    </message>
    <message>
        <source>ramps are left out (%1, the first at %2)</source>
        <translation>スロープは含まれません（%1 個、最初は %2）</translation>
    </message>
    <message>
        <source>walls are left out (%1, the first at %2)</source>
        <translation>壁は含まれません（%1 個、最初は %2）</translation>
    </message>
    <message>
        <source>props are left out (%1, the first at %2)</source>
        <translation>障害物は含まれません（%1 個、最初は %2）</translation>
    </message>
    <message>
        <source>the tiles&apos; own costs are left out (tiles: %1, the first at %2)</source>
        <translation>マスごとのコストは含まれません（%1 マス、最初は %2）</translation>
    </message>
    <message>
        <source>the tiles&apos; properties are left out (tiles: %1, the first at %2)</source>
        <translation>マスのプロパティは含まれません（%1 マス、最初は %2）</translation>
    </message>
    <message>
        <source>units are left out (%1, the first at %2)</source>
        <translation>ユニットは含まれません（%1 体、最初は %2）</translation>
    </message>
    <message>
        <source>the units&apos; properties are left out (units: %1, the first at %2)</source>
        <translation>ユニットのプロパティは含まれません（%1 体、最初は %2）</translation>
    </message>
    <message>
        <source>links are left out (%1, the first at %2)</source>
        <translation>リンクは含まれません（%1 個、最初は %2）</translation>
    </message>
    <message>
        <source>regions are left out (%1)</source>
        <translation>領域は含まれません（%1）</translation>
    </message>
    <message>
        <source>the regions&apos; properties are left out (regions: %1)</source>
        <translation>領域のプロパティは含まれません（領域：%1）</translation>
    </message>
    <message>
        <source>the level&apos;s properties are left out (%1)</source>
        <translation>レベルのプロパティは含まれません（%1）</translation>
    </message>
    <message>
        <source>the rules are left out: costs, unit types and the terrains&apos; properties</source>
        <translation>ルール（コスト、兵種、地形のプロパティ）は含まれません</translation>
    </message>
    <message>
        <source>the step height is left out, and is not the usual 0.25</source>
        <translation>1 段の高さは含まれません（標準の 0.25 とは異なります）</translation>
    </message>
    <message>
        <source>this format holds only square boards, and the level has hexes</source>
        <translation>この形式は正方形のマスのみ対応ですが、レベルはヘックスです</translation>
    </message>
    <message>
        <source>this format holds one tile a cell, and there is a deck at %1</source>
        <translation>この形式は 1 セルに 1 マスのみ対応ですが、%1 に足場があります</translation>
    </message>
    <message>
        <source>a merge left conflict markers here; resolve the conflict first</source>
        <translation>マージの競合マーカーが残っています。先に競合を解消してください</translation>
    </message>
    <message>
        <source>the map has more rows than its height of %1</source>
        <translation>マップの行数が height の %1 を超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size from 1 to %2</source>
        <translation>「%1」は 1～%2 のサイズではありません</translation>
    </message>
    <message>
        <source>a Moving AI map begins with the lines &quot;type octile&quot;, &quot;height H&quot;, &quot;width W&quot; and &quot;map&quot;</source>
        <translation>Moving AI マップは「type octile」「height H」「width W」「map」の行で始まります</translation>
    </message>
    <message>
        <source>the header lacks the height or the width</source>
        <translation>ヘッダーに height か width がありません</translation>
    </message>
    <message>
        <source>the map ends after %1 of its %2 rows</source>
        <translation>マップが %2 行中 %1 行で終わっています</translation>
    </message>
    <message>
        <source>this row has %1 cells, and the width is %2</source>
        <translation>この行は %1 セルですが、幅は %2 です</translation>
    </message>
    <message>
        <source>cell %1 is not one of the characters . G S T W @ O</source>
        <translation>セル %1 が . G S T W @ O のいずれの文字でもありません</translation>
    </message>
    <message>
        <source>this file needs a choice of &quot;%1&quot; (%2): %3</source>
        <translation>このファイルには「%2」（%1）の指定が必要です：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;; it can be: %3</source>
        <translation>「%1」に「%2」は指定できません。指定できる値：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;; it is a number from %3 to %4</source>
        <translation>「%1」に「%2」は指定できません。%3～%4 の数値を指定してください</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ファイルが見つかりません</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Deployment zones</source>
        <translation>出撃ゾーン</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>the map uses more than %1 different tiles</source>
        <translation>マップで使われているタイルが %1 種類を超えています</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>a level has at most %1 terrains, so further tiles keep their costs and look like &quot;%2&quot;</source>
        <translation>地形は %1 種類までのため、残りのタイルはコストを保ったまま「%2」の見た目になります</translation>
    </message>
    <message>
        <source>groups are nested more than %1 deep</source>
        <translation>グループの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>a layer&apos;s name is longer than %1 letters</source>
        <translation>レイヤー名が %1 文字を超えています</translation>
    </message>
    <message>
        <source>entry %1 of the tiles is not a tile&apos;s number followed by a comma</source>
        <translation>タイルデータの %1 番目が、タイル番号とカンマの形になっていません</translation>
    </message>
    <message>
        <source>the tiles are not in base64</source>
        <translation>タイルデータが base64 ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>「%1」は次のいずれでもありません：%2</translation>
    </message>
    <message>
        <source>the tiles are damaged, or unpack to more than the %1 that fit</source>
        <translation>タイルデータが壊れているか、展開すると収まる数（%1）を超えます</translation>
    </message>
    <message>
        <source>there are only %3 tiles for %1 by %2 cells</source>
        <translation>%1 × %2 セルに対してタイルが %3 個しかありません</translation>
    </message>
    <message>
        <source>there are too many tiles for %1 by %2 cells</source>
        <translation>%1 × %2 セルに対してタイルが多すぎます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point such as 32,16</source>
        <translation>「%1」は座標（例：32,16）ではありません</translation>
    </message>
    <message>
        <source>the map spans %1 by %2 cells, and a board at most %3 a side</source>
        <translation>マップは %1 × %2 セルですが、盤面の上限は一辺 %3 です</translation>
    </message>
    <message>
        <source>the layers have more than %1 cells in all</source>
        <translation>レイヤーの合計が %1 セルを超えています</translation>
    </message>
    <message>
        <source>the layers combine their tiles in more than %1 ways</source>
        <translation>レイヤー間のタイルの組み合わせが %1 通りを超えています</translation>
    </message>
    <message>
        <source>classes are nested more than %1 deep</source>
        <translation>クラスの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a usable number</source>
        <translation>%1 の値「%2」は使用できる数値ではありません</translation>
    </message>
    <message>
        <source>%1 is %2, and must be from %3 to %4</source>
        <translation>%1 が %2 です。%3～%4 にしてください</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>有効な XML ではありません：%1</translation>
    </message>
    <message>
        <source>Go on without its properties</source>
        <translation>そのプロパティなしで続行</translation>
    </message>
    <message>
        <source>Missing files</source>
        <translation>見つからないファイル</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not one of: %3</source>
        <translation>%1 の値「%2」は次のいずれでもありません：%3</translation>
    </message>
    <message>
        <source>Units move as in</source>
        <translation>移動ルール</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>the map has new terrain, so the level has its own copy of the rules in &quot;%1&quot;</source>
        <translation>マップに新しい地形があるため、レベルは「%1」のルールのコピーを持ちます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read, so the level has the map&apos;s copy of those rules</source>
        <translation>「%1」を読み込めないため、マップ内のルールのコピーを使います</translation>
    </message>
    <message>
        <source>this is not a Tiled map: it has no map with an orientation</source>
        <translation>Tiled マップではありません。orientation を持つ map がありません</translation>
    </message>
    <message>
        <source>every name for the tileset&apos;s image, from &quot;%1.png&quot; on, is taken</source>
        <translation>タイルセット画像の名前が「%1.png」以降すべて使われています</translation>
    </message>
    <message>
        <source>this is not a tileset</source>
        <translation>タイルセットではありません</translation>
    </message>
    <message>
        <source>the map uses tile %1, and has no tileset for it</source>
        <translation>マップはタイル %1 を使っていますが、そのタイルセットがありません</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>有効な JSON ではありません</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>通行可能な地面</translation>
    </message>
    <message>
        <source>Costs 2</source>
        <translation>コスト 2</translation>
    </message>
    <message>
        <source>Costs 3</source>
        <translation>コスト 3</translation>
    </message>
    <message>
        <source>A step higher</source>
        <translation>1 段高くする</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>the asset holds several objects, and a level asset has one</source>
        <translation>アセットに複数のオブジェクトがあります。レベルアセットのオブジェクトは 1 つです</translation>
    </message>
    <message>
        <source>this is a YAML alias, which Unity does not read</source>
        <translation>YAML のエイリアスです。Unity では読み込めません</translation>
    </message>
    <message>
        <source>this asset is binary; in Unity, set Project Settings &gt; Editor &gt; Asset Serialization to Force Text, and save the project</source>
        <translation>バイナリ形式のアセットです。Unity で Project Settings &gt; Editor &gt; Asset Serialization を Force Text にして、プロジェクトを保存してください</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>有効な YAML ではありません：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was kept, but holds the old position of a tile that has changed</source>
        <translation>「%1」は保持しましたが、変更されたマスの古い位置が残っています</translation>
    </message>
    <message>
        <source>the tiles are not laid out as Unity writes them, one {x, y, z} a line</source>
        <translation>マスが Unity の書式（1 行に 1 つの {x, y, z}）で並んでいません</translation>
    </message>
    <message>
        <source>no list is named &quot;tiles&quot;, and any of these could be the tiles: %1</source>
        <translation>「tiles」という名前のリストがなく、マスの候補が複数あります：%1</translation>
    </message>
    <message>
        <source>the asset has no list of {x, y, z} tiles, so it is not a level</source>
        <translation>アセットに {x, y, z} のマスのリストがないため、レベルではありません</translation>
    </message>
    <message>
        <source>this tile is a record of %1, where the tutorial has {x, y, z}</source>
        <translation>このマスは %1 のレコードですが、チュートリアルでは {x, y, z} です</translation>
    </message>
    <message>
        <source>this tile is not three numbers of the form {x: 1, y: 3, z: 5}</source>
        <translation>このマスは {x: 1, y: 3, z: 5} の形の 3 つの数値ではありません</translation>
    </message>
    <message>
        <source>this is not a level asset: it has no MonoBehaviour with an m_Script</source>
        <translation>レベルアセットではありません。m_Script を持つ MonoBehaviour がありません</translation>
    </message>
    <message>
        <source>some lines are not part of the MonoBehaviour; check the quotes and indents</source>
        <translation>MonoBehaviour に属さない行があります。引用符とインデントを確認してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of {x, y, z} tiles</source>
        <translation>「%1」は {x, y, z} のマスのリストではありません</translation>
    </message>
    <message>
        <source>this tile&apos;s %1 is not within ±%2</source>
        <translation>このマスの %1 が ±%2 の範囲外です</translation>
    </message>
    <message>
        <source>cell %1 is listed twice, first on line %2; no cell would repeat with the axes swapped, so this game may use y for the row and z for the height</source>
        <translation>セル %1 が重複しています（最初は %2 行目）。軸を入れ替えると重複しないため、このゲームは y を行、z を高さとして使っている可能性があります</translation>
    </message>
    <message>
        <source>cell %1 is listed twice, first on line %2; a cell can have only one tile</source>
        <translation>セル %1 が重複しています（最初は %2 行目）。1 つのセルに置けるマスは 1 つです</translation>
    </message>
    <message>
        <source>the asset has no list of tiles, so the level is empty</source>
        <translation>アセットにマスのリストがないため、レベルは空です</translation>
    </message>
    <message>
        <source>no list is named &quot;tiles&quot;, so the tiles were read from &quot;%1&quot;</source>
        <translation>「tiles」という名前のリストがないため、「%1」からマスを読み込みました</translation>
    </message>
    <message>
        <source>fractions, the first of them here, were cut off as the game does it</source>
        <translation>小数（最初はここ）は、ゲームと同じように切り捨てました</translation>
    </message>
    <message>
        <source>these fields were not imported, so ranges do not take them into account: %1</source>
        <translation>次のフィールドはインポートされず、移動範囲に反映されません：%1</translation>
    </message>
    <message>
        <source>The tiles are</source>
        <translation>マスの形式</translation>
    </message>
    <message>
        <source>Records of a point and a height</source>
        <translation>位置と高さのレコード</translation>
    </message>
    <message>
        <source>Column x, row y, height z</source>
        <translation>x が列、y が行、z が高さ</translation>
    </message>
    <message>
        <source>Stacked blocks, y in world units</source>
        <translation>積み重ねたブロック（y はワールド単位）</translation>
    </message>
    <message>
        <source>Terrain from</source>
        <translation>地形の取得元</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>only the point and height of each record were imported, so ranges do not take its other fields, such as walls, into account</source>
        <translation>各レコードの位置と高さだけをインポートしました。壁などの他のフィールドは移動範囲に反映されません</translation>
    </message>
    <message>
        <source>the level&apos;s rows run south and Unity&apos;s z runs north, so z is the row number negated</source>
        <translation>レベルの行は南向き、Unity の z は北向きのため、z は行番号の符号を反転した値になります</translation>
    </message>
    <message>
        <source>a new asset needs the guid of the game&apos;s LevelData script, and there is no LevelData.cs.meta beside it or under an Assets folder around it</source>
        <translation>新しいアセットにはゲームの LevelData スクリプトの GUID が必要ですが、同じ場所にも上位の Assets フォルダー内にも LevelData.cs.meta がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a guid of 32 hex digits</source>
        <translation>「%1」は 16 進 32 桁の GUID ではありません</translation>
    </message>
    <message>
        <source>the asset has no list named &quot;tiles&quot;, and belongs to a script other than LevelData</source>
        <translation>アセットに「tiles」という名前のリストがなく、LevelData 以外のスクリプトのものです</translation>
    </message>
    <message>
        <source>the board would reach %1, and coordinates stop at ±%2</source>
        <translation>盤面が %1 に達しますが、座標は ±%2 までです</translation>
    </message>
    <message>
        <source>the board would be %1 by %2 cells, and the limit is %3 by %3</source>
        <translation>盤面が %1 × %2 セルになりますが、上限は %3 × %3 です</translation>
    </message>
    <message>
        <source>%1 must be from 0.01 to %2</source>
        <translation>%1 は 0.01～%2 にしてください</translation>
    </message>
    <message>
        <source>there are %1, and the limit is %2</source>
        <translation>%1 個ありますが、上限は %2 です</translation>
    </message>
    <message>
        <source>%1 is %2, and must be from 0 to %3</source>
        <translation>%1 が %2 です。0～%3 にしてください</translation>
    </message>
    <message>
        <source>%1 is %2, and must be more than 0 and at most %3</source>
        <translation>%1 が %2 です。0 より大きく %3 以下にしてください</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is not a finite number</source>
        <translation>プロパティ「%1」が有限の数値ではありません</translation>
    </message>
    <message>
        <source>the rules have no movement type &quot;%1&quot;</source>
        <translation>ルールに移動タイプ「%1」がありません</translation>
    </message>
    <message>
        <source>its tiles are out of order, or one is listed twice</source>
        <translation>マスの順序が正しくないか、重複しています</translation>
    </message>
    <message>
        <source>%1 must be more than 0</source>
        <translation>%1 は 0 より大きくしてください</translation>
    </message>
    <message>
        <source>tile %1 names the unknown movement type &quot;%2&quot;</source>
        <translation>マス %1 が不明な移動タイプ「%2」を参照しています</translation>
    </message>
    <message>
        <source>tile %1 has the terrain &quot;%2&quot;, which the rules do not have</source>
        <translation>マス %1 の地形「%2」がルールにありません</translation>
    </message>
    <message>
        <source>unit &quot;%1&quot; has the type &quot;%2&quot;, which the rules do not have</source>
        <translation>ユニット「%1」の兵種「%2」がルールにありません</translation>
    </message>
    <message>
        <source>unit &quot;%1&quot; is in the unknown team &quot;%2&quot;</source>
        <translation>ユニット「%1」が不明なチーム「%2」に属しています</translation>
    </message>
    <message>
        <source>unit &quot;%1&quot; stands at %2, where there is no tile</source>
        <translation>ユニット「%1」がマスのない %2 にいます</translation>
    </message>
    <message>
        <source>link &quot;%1&quot; ends at %2, where there is no tile</source>
        <translation>リンク「%1」の端がマスのない %2 にあります</translation>
    </message>
    <message>
        <source>link &quot;%1&quot; names the unknown movement type &quot;%2&quot;</source>
        <translation>リンク「%1」が不明な移動タイプ「%2」を参照しています</translation>
    </message>
    <message>
        <source>region &quot;%1&quot; belongs to the unknown team &quot;%2&quot;</source>
        <translation>領域「%1」が不明なチーム「%2」に属しています</translation>
    </message>
    <message>
        <source>region &quot;%1&quot; includes %2, where there is no tile</source>
        <translation>領域「%1」にマスのない %2 が含まれています</translation>
    </message>
    <message>
        <source>lane &quot;%1&quot; sends the type &quot;%2&quot;, which the rules do not have</source>
        <translation>レーン「%1」が出す兵種「%2」がルールにありません</translation>
    </message>
    <message>
        <source>cannot stop on this tile</source>
        <translation>このマスには止まれません</translation>
    </message>
    <message>
        <source>this tile is impassable</source>
        <translation>このマスは通行不可</translation>
    </message>
    <message>
        <source>blocked by a tree</source>
        <translation>木がふさいでいます</translation>
    </message>
    <message>
        <source>blocked by a rock</source>
        <translation>岩がふさいでいます</translation>
    </message>
    <message>
        <source>blocked by a crate</source>
        <translation>木箱がふさいでいます</translation>
    </message>
    <message>
        <source>unknown terrain %1</source>
        <translation>不明な地形 %1</translation>
    </message>
    <message>
        <source>no headroom</source>
        <translation>天井が低すぎます</translation>
    </message>
    <message>
        <source>too uneven for its size</source>
        <translation>このサイズには起伏が大きすぎます</translation>
    </message>
    <message>
        <source>climb %1, limit %2</source>
        <translation>登り %1 段（上限 %2）</translation>
    </message>
    <message>
        <source>drop %1, limit %2</source>
        <translation>下り %1 段（上限 %2）</translation>
    </message>
    <message>
        <source>wall in the way</source>
        <translation>壁があります</translation>
    </message>
    <message>
        <source>cannot cut the corner</source>
        <translation>角を斜めに抜けられません</translation>
    </message>
    <message>
        <source>stopped by a zone of control</source>
        <translation>ZOC で止められます</translation>
    </message>
    <message>
        <source>no ground</source>
        <translation>地面がありません</translation>
    </message>
    <message>
        <source>costs at least %1, has %2</source>
        <translation>コスト %1 以上（残り %2）</translation>
    </message>
    <message>
        <source>costs %1, has %2</source>
        <translation>コスト %1（残り %2）</translation>
    </message>
    <message>
        <source>gap %1, limit %2</source>
        <translation>幅 %1（上限 %2）</translation>
    </message>
    <message>
        <source>no way there</source>
        <translation>たどり着けません</translation>
    </message>
    <message>
        <source>no team &quot;%1&quot; has units to move first</source>
        <translation>先攻にできるユニットを持つチーム「%1」がありません</translation>
    </message>
    <message>
        <source>the number of battles must be from 1 to %1</source>
        <translation>戦闘回数は 1～%1 にしてください</translation>
    </message>
    <message>
        <source>the battles were cancelled</source>
        <translation>戦闘をキャンセルしました</translation>
    </message>
    <message>
        <source>there is nothing to play: place units of two teams, or lay a lane</source>
        <translation>プレイする内容がありません。2 チームのユニットを配置するか、レーンを引いてください</translation>
    </message>
    <message>
        <source>only the team &quot;%1&quot; has units: place a unit of another team</source>
        <translation>ユニットがいるのはチーム「%1」だけです。別のチームのユニットを配置してください</translation>
    </message>
    <message>
        <source>the unit at %1 needs a type: the rules have no &quot;%2&quot;</source>
        <translation>%1 のユニットに兵種が必要です。ルールに「%2」がありません</translation>
    </message>
    <message>
        <source>the unit at %1 has no tile to stand on</source>
        <translation>%1 のユニットの足元にマスがありません</translation>
    </message>
    <message>
        <source>two units stand on %1: move one of them</source>
        <translation>%1 にユニットが 2 体います。どちらかを移動してください</translation>
    </message>
    <message>
        <source>no unit has a weapon: give one to a unit type</source>
        <translation>武器を持つユニットがいません。兵種に武器を持たせてください</translation>
    </message>
    <message>
        <source>this unit cannot act now</source>
        <translation>このユニットは今は行動できません</translation>
    </message>
    <message>
        <source>this unit cannot move now</source>
        <translation>このユニットは今は移動できません</translation>
    </message>
    <message>
        <source>%1 is out of this unit&apos;s range</source>
        <translation>%1 はこのユニットの移動範囲外です</translation>
    </message>
    <message>
        <source>this unit has no such weapon</source>
        <translation>このユニットはその武器を持っていません</translation>
    </message>
    <message>
        <source>there is no such enemy in range of this unit&apos;s weapon</source>
        <translation>その敵は武器の射程内にいません</translation>
    </message>
    <message>
        <source>this unit has no such vial left</source>
        <translation>このユニットにその傷薬は残っていません</translation>
    </message>
    <message>
        <source>this unit is not hurt</source>
        <translation>このユニットはダメージを受けていません</translation>
    </message>
    <message>
        <source>the lane &quot;%1&quot; has a spawn but no exit</source>
        <translation>レーン「%1」に出現地点はありますが、出口がありません</translation>
    </message>
    <message>
        <source>no lane sends any creeps: give one a creep type and a count</source>
        <translation>クリープを出すレーンがありません。クリープの種類と数を設定してください</translation>
    </message>
    <message>
        <source>a tower there would seal the lane &quot;%1&quot;</source>
        <translation>そこにタワーを建てるとレーン「%1」がふさがります</translation>
    </message>
    <message>
        <source>a tower there would shut in the creep at %1</source>
        <translation>そこにタワーを建てると %1 のクリープが閉じ込められます</translation>
    </message>
    <message>
        <source>%1 is not buildable</source>
        <translation>%1 には建設できません</translation>
    </message>
    <message>
        <source>there is a tower on %1 already</source>
        <translation>%1 には既にタワーがあります</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>The rules have no unit type yet.</source>
        <translation>ルールにまだ兵種がありません。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Add a ladder</source>
        <translation>はしごを追加</translation>
    </message>
    <message>
        <source>this area is cut off from the rest (tiles: %1)</source>
        <translation>このエリアは孤立しています（%1 マス）</translation>
    </message>
    <message>
        <source>%1 can get in here, but not out (tiles: %2)</source>
        <translation>%1はここに入れますが、出られません（%2 マス）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be reached by %2</source>
        <translation>%2は「%1」に到達できません</translation>
    </message>
    <message>
        <source>%1 (%2) can shoot from here, where no melee unit can strike back (tiles: %3)</source>
        <translation>%1（%2）は、近接ユニットに反撃されずにここから射撃できます（%3 マス）</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>%1 へ移動</translation>
    </message>
    <message>
        <source>Enlarge it</source>
        <translation>広げる</translation>
    </message>
    <message>
        <source>%1 cannot stand here</source>
        <translation>%1はここに立てません</translation>
    </message>
    <message>
        <source>%1 stands on %2</source>
        <translation>%1が%2と重なっています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too small: tiles to stand on %2, needed %3</source>
        <translation>「%1」が狭すぎます（立てるマス %2、必要 %3）</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>the link from %1 to %2 has an end on no tile</source>
        <translation>%1 から %2 へのリンクの端にマスがありません</translation>
    </message>
    <message>
        <source>no unit type can take the link from %1 to %2</source>
        <translation>%1 から %2 へのリンクを使える兵種がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sends no creeps</source>
        <translation>「%1」からクリープが出ません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no exit</source>
        <translation>「%1」に出口がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no route for %2</source>
        <translation>「%1」に%2の経路がありません</translation>
    </message>
    <message>
        <source>Trim it</source>
        <translation>切り詰める</translation>
    </message>
    <message>
        <source>Threat from %1</source>
        <translation>%1の脅威範囲</translation>
    </message>
    <message>
        <source>Hit by %1</source>
        <translation>%1 体の攻撃範囲</translation>
    </message>
    <message>
        <source>Hit by %1 to %2</source>
        <translation>%1～%2 体の攻撃範囲</translation>
    </message>
    <message>
        <source>Place armed units for %1 to see what they can hit next turn.</source>
        <translation>武器を持つ%1のユニットを配置すると、次のターンに攻撃できる範囲が表示されます。</translation>
    </message>
    <message>
        <source>How many units of %1 can hit each tile next turn.</source>
        <translation>次のターンに各マスを攻撃できる%1のユニット数です。</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>視界</translation>
    </message>
    <message>
        <source>Place or select a unit to see what it sees.</source>
        <translation>ユニットを配置または選択すると、その視界が表示されます。</translation>
    </message>
    <message>
        <source>%1 at %2. Select another unit to follow it.</source>
        <translation>%2 の%1。別のユニットを選択すると切り替わります。</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>視界内</translation>
    </message>
    <message>
        <source>Can be hit without moving</source>
        <translation>移動せずに攻撃可能</translation>
    </message>
    <message>
        <source>Who arrives first</source>
        <translation>先着マップ</translation>
    </message>
    <message>
        <source>Place units or deployment zones for 2 to %1 teams to see who arrives first.</source>
        <translation>2～%1 チームのユニットか出撃ゾーンを配置すると、どちらが先に着くかが表示されます。</translation>
    </message>
    <message>
        <source>The contested line</source>
        <translation>競合ライン</translation>
    </message>
    <message>
        <source>%1 first (tiles: %2)</source>
        <translation>%1が先着（%2 マス）</translation>
    </message>
    <message>
        <source>%1, but in the same turn</source>
        <translation>%1（ただし同じターン）</translation>
    </message>
    <message>
        <source>This board&apos;s outline has no mirror image or turn that fits its grid.</source>
        <translation>この盤面の形には、グリッドに合う反転や回転がありません。</translation>
    </message>
    <message>
        <source>Mirrored east to west, the tiles that differ are %1 of %2.</source>
        <translation>東西に反転すると、%2 マス中 %1 マスが異なります。</translation>
    </message>
    <message>
        <source>Mirrored north to south, the tiles that differ are %1 of %2.</source>
        <translation>南北に反転すると、%2 マス中 %1 マスが異なります。</translation>
    </message>
    <message>
        <source>After a half turn, the tiles that differ are %1 of %2.</source>
        <translation>180° 回転すると、%2 マス中 %1 マスが異なります。</translation>
    </message>
    <message>
        <source>After quarter turns, the tiles that differ are %1 of %2.</source>
        <translation>90° ずつ回転すると、%2 マス中 %1 マスが異なります。</translation>
    </message>
    <message>
        <source>After sixth turns, the tiles that differ are %1 of %2.</source>
        <translation>60° ずつ回転すると、%2 マス中 %1 マスが異なります。</translation>
    </message>
    <message>
        <source>Mirror differences</source>
        <translation>対称性の差</translation>
    </message>
    <message>
        <source>The ground differs</source>
        <translation>地面が異なる</translation>
    </message>
    <message>
        <source>Chokepoints</source>
        <translation>チョークポイント</translation>
    </message>
    <message>
        <source>Place two teams, or a team and an objective, to see the fewest tiles that part them.</source>
        <translation>2 つのチーム、またはチームと目標を配置すると、両者を分断する最少のマスが表示されます。</translation>
    </message>
    <message>
        <source>The fewest tiles that stop %1: %2.</source>
        <translation>%1を止めるのに必要な最少のマス数：%2。</translation>
    </message>
    <message>
        <source>%1 has no way there even now.</source>
        <translation>%1は現状でもたどり着けません。</translation>
    </message>
    <message>
        <source>No chokepoint: no %3 tiles or fewer would stop %1.</source>
        <translation>チョークポイントなし：%3 マス以下では%1を止められません。</translation>
    </message>
    <message>
        <source>Chokepoint from %1 to %2</source>
        <translation>%1から%2へのチョークポイント</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1から</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>%1へ</translation>
    </message>
    <message>
        <source>Close these to cut the way</source>
        <translation>ここをふさぐと経路を断てます</translation>
    </message>
    <message>
        <source>Tower spots</source>
        <translation>タワー候補地</translation>
    </message>
    <message>
        <source>Lay a lane with the Lane tool, and mark where towers may stand with the Buildable tool.</source>
        <translation>レーンツールでレーンを引き、建設可能ツールでタワーを建てられる場所を指定してください。</translation>
    </message>
    <message>
        <source>Mark where towers may stand with the Buildable tool, or make a terrain buildable.</source>
        <translation>建設可能ツールでタワーを建てられる場所を指定するか、地形を建設可能にしてください。</translation>
    </message>
    <message>
        <source>Buildable, but out of range</source>
        <translation>建設可能だが射程外</translation>
    </message>
    <message>
        <source>Lay a lane with the Lane tool to see what towers would cover.</source>
        <translation>レーンツールでレーンを引くと、タワーがカバーする範囲が表示されます。</translation>
    </message>
    <message>
        <source>Tiles of route that a tower with range %1 would cover.</source>
        <translation>射程 %1 のタワーがカバーする経路のマス数です。</translation>
    </message>
    <message>
        <source>Covers %1</source>
        <translation>%1 マスをカバー</translation>
    </message>
    <message>
        <source>Covers %1 to %2</source>
        <translation>%1～%2 マスをカバー</translation>
    </message>
    <message>
        <source>Would seal a lane</source>
        <translation>レーンをふさぐ</translation>
    </message>
    <message>
        <source>: </source>
        <translation>：</translation>
    </message>
    <message>
        <source>Report as a web page</source>
        <translation>レポート（Web ページ）</translation>
    </message>
    <message>
        <source>the next-step fields of this level&apos;s lanes are too large for one file; use fewer stops</source>
        <translation>このレベルのレーンのフローフィールドは 1 ファイルに収まりません。地点を減らしてください</translation>
    </message>
    <message>
        <source>the shared rules in &quot;%1&quot; cannot be used</source>
        <translation>「%1」の共有ルールを使用できません</translation>
    </message>
    <message>
        <source>lanes are left out (%1, the first at %2)</source>
        <translation>レーンは含まれません（%1 本、最初は %2）</translation>
    </message>
    <message>
        <source>where towers may stand is left out (tiles: %1, the first at %2)</source>
        <translation>タワーの建設可否は含まれません（%1 マス、最初は %2）</translation>
    </message>
    <message>
        <source>the map&apos;s property &quot;escarp&quot; is damaged</source>
        <translation>マップのプロパティ「escarp」が壊れています</translation>
    </message>
    <message>
        <source>the tiles of &quot;%1&quot; have made-up colours</source>
        <translation>「%1」のタイルには仮の色を付けました</translation>
    </message>
    <message>
        <source>the property &quot;escarp&quot; of the tile &quot;%1&quot; is damaged</source>
        <translation>タイル「%1」のプロパティ「escarp」が壊れています</translation>
    </message>
    <message>
        <source>; </source>
        <translation>。</translation>
    </message>
    <message>
        <source>cannot stop on %l1</source>
        <translation>%1には止まれません</translation>
    </message>
    <message>
        <source>%l1 is impassable</source>
        <translation>%1は通行不可</translation>
    </message>
    <message>
        <source>occupied by the %l1</source>
        <translation>%1がいます</translation>
    </message>
    <message>
        <source>blocked by the %l1</source>
        <translation>%1がふさいでいます</translation>
    </message>
    <message>
        <source>zone of control of the %l1</source>
        <translation>%1の ZOC</translation>
    </message>
    <message>
        <source>the lane &quot;%1&quot; has no route for %2</source>
        <translation>レーン「%1」に%2の経路がありません</translation>
    </message>
    <message>
        <source>another program has changed the file</source>
        <translation>別のプログラムがファイルを変更しました</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>エクスポートをキャンセルしました</translation>
    </message>
    <message>
        <source>a letter here is not in UTF-8; save the file in that encoding</source>
        <translation>UTF-8 でない文字があります。ファイルを UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>Where units die</source>
        <translation>倒れた場所</translation>
    </message>
    <message>
        <source>Where units walk</source>
        <translation>通った場所</translation>
    </message>
    <message>
        <source>Nobody died.</source>
        <translation>誰も倒れませんでした。</translation>
    </message>
    <message>
        <source>Nobody moved.</source>
        <translation>誰も移動しませんでした。</translation>
    </message>
    <message>
        <source>Deaths: %1</source>
        <translation>戦闘不能：%1</translation>
    </message>
    <message>
        <source>Deaths: %1 to %2</source>
        <translation>戦闘不能：%1～%2</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>通過：%1</translation>
    </message>
    <message>
        <source>Steps: %1 to %2</source>
        <translation>通過：%1～%2</translation>
    </message>
    <message>
        <source>Enemy intents</source>
        <translation>敵の行動予測</translation>
    </message>
    <message>
        <source>Attacks: a target is in reach</source>
        <translation>攻撃：相手が範囲内にいる</translation>
    </message>
    <message>
        <source>Advances: no target, and it keeps out of reach</source>
        <translation>前進：相手がおらず、攻撃範囲の外を保つ</translation>
    </message>
    <message>
        <source>Charges: no target, and it cannot get out of reach</source>
        <translation>突撃：相手がおらず、攻撃範囲から出られない</translation>
    </message>
    <message>
        <source>Keeps back: no target, and nearer is not safe</source>
        <translation>様子見：相手がおらず、近づくと危険</translation>
    </message>
    <message>
        <source>Follows its orders</source>
        <translation>命令に従う</translation>
    </message>
    <message>
        <source>Cannot fight: no weapon, or no way to an enemy</source>
        <translation>戦えない：武器か敵への経路がない</translation>
    </message>
    <message>
        <source>Their first turn, if %1 stands still. Point at a unit for its reason.</source>
        <translation>%1が動かない場合の最初のターンです。ユニットを指すと理由が表示されます。</translation>
    </message>
    <message>
        <source>Can move here</source>
        <translation>移動できる</translation>
    </message>
    <message>
        <source>Can dash here, and do no more</source>
        <translation>ダッシュで届く（行動は終了）</translation>
    </message>
    <message>
        <source>Can hit this</source>
        <translation>攻撃できる</translation>
    </message>
    <message>
        <source>Trial towers</source>
        <translation>試験タワー</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>建設可能</translation>
    </message>
    <message>
        <source>No tile is buildable. Make a terrain buildable on its page.</source>
        <translation>建設可能なマスがありません。「地形」ページで地形を建設可能にしてください。</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0.01 to %2</source>
        <translation>「%1」は 0.01～%2 の数値ではありません</translation>
    </message>
    <message>
        <source>it has no exit</source>
        <translation>出口がありません</translation>
    </message>
    <message>
        <source>%1 is sent to an objective, but has none</source>
        <translation>%1は目標へ向かう命令ですが、目標がありません</translation>
    </message>
    <message>
        <source>%1 cannot reach where it is sent</source>
        <translation>%1は命令された場所に到達できません</translation>
    </message>
    <message>
        <source>%1 has no units, so stand-ins play from its deployment zone: %2</source>
        <translation>%1にはユニットがいないため、出撃ゾーンから代役が出撃します: %2</translation>
    </message>
    <message>
        <source>the file has been edited since Escarp wrote it</source>
        <translation>Escarp が書き出した後にファイルが編集されています</translation>
    </message>
    <message>
        <source>the file is an export in another format than &quot;%1&quot;</source>
        <translation>このファイルは「%1」以外の形式の出力です</translation>
    </message>
    <message>
        <source>the file cannot be updated in place</source>
        <translation>このファイルはそのまま更新できません</translation>
    </message>
    <message>
        <source>the file is a game&apos;s own map, and this level was not imported from it</source>
        <translation>このファイルはゲーム自身のマップで、このレベルはそこから読み込んだものではありません</translation>
    </message>
    <message>
        <source>the file exists with different content, which would be lost</source>
        <translation>内容の異なるファイルがあり、その内容が失われます</translation>
    </message>
    <message>
        <source>the file has no checksum to show that it is an unedited export in the format &quot;%1&quot;</source>
        <translation>「%1」形式の未編集の出力であることを示すチェックサムがありません</translation>
    </message>
    <message>
        <source>the file was kept, as its backup failed</source>
        <translation>バックアップに失敗したため、ファイルはそのままです</translation>
    </message>
    <message>
        <source>the previous content is kept as %1</source>
        <translation>以前の内容は %1 に残っています</translation>
    </message>
    <message>
        <source>no backup was kept</source>
        <translation>バックアップは作成されませんでした</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; is not valid UTF-8; rename the file or directory</source>
        <translation>パス「%1」は正しい UTF-8 ではありません。ファイルかフォルダーの名前を変更してください</translation>
    </message>
    <message>
        <source>no installed font has this character</source>
        <translation>この文字を含むフォントがインストールされていません</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>an internal error occurred (%1)</source>
        <translation>内部エラーが発生しました（%1）</translation>
    </message>
    <message>
        <source>an internal error occurred</source>
        <translation>内部エラーが発生しました</translation>
    </message>
    <message>
        <source>Tiles that stop %1: at most %2. Fewer may be enough.</source>
        <translation>%1を止めるマス：最大 %2。もっと少なくて済む場合があります。</translation>
    </message>
    <message>
        <source>Not determined: the search for tiles that stop %1 reached its limit. There may be a chokepoint.</source>
        <translation>未確定：%1を止めるマスの探索が上限に達しました。チョークポイントがある可能性があります。</translation>
    </message>
    <message>
        <source>Other cuts of this size (the best %1)</source>
        <translation>同じ大きさの他の封鎖（上位 %1）</translation>
    </message>
    <message>
        <source>Other cuts of this size (%1)</source>
        <translation>同じ大きさの他の封鎖（%1）</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; was deleted from the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>地形「%1」が共有ルールから削除されたため、このレベルでは「%2」を使います</translation>
    </message>
    <message>
        <source>the movement type &quot;%1&quot; was deleted from the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>移動タイプ「%1」が共有ルールから削除されたため、このレベルでは「%2」を使います</translation>
    </message>
    <message>
        <source>the unit type &quot;%1&quot; was deleted from the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>兵種「%1」が共有ルールから削除されたため、このレベルでは「%2」を使います</translation>
    </message>
    <message>
        <source>tile %1 is in use by &quot;%2&quot;</source>
        <translation>マス %1 は「%2」が使用しています</translation>
    </message>
    <message>
        <source>Rows below the grid</source>
        <translation>グリッドの下の行</translation>
    </message>
    <message>
        <source>the grid ends here; the rows below it were read as notes</source>
        <translation>グリッドはここで終わり、その下の行はメモとして読み込みました</translation>
    </message>
    <message>
        <source>The cells along the edge form a sequence</source>
        <translation>端のセルが連番になっています</translation>
    </message>
    <message>
        <source>a row or column that counts was skipped as labels; if it holds tiles, set &quot;numbering&quot; to &quot;tiles&quot;</source>
        <translation>連番の行または列を見出しとして読み飛ばしました。マスの場合は &quot;numbering&quot; を &quot;tiles&quot; にしてください</translation>
    </message>
    <message>
        <source>the first row or column counts up, and was read as tiles; if it holds labels, set &quot;numbering&quot; to &quot;skip&quot;</source>
        <translation>最初の行または列は連番ですが、マスとして読み込みました。見出しの場合は &quot;numbering&quot; を &quot;skip&quot; にしてください</translation>
    </message>
    <message>
        <source>the numbers may be heights, or tile ids with -1 for no tile as Tiled exports them; this file needs a choice of &quot;cells&quot;: %1</source>
        <translation>数値は高さか、Tiled が出力するタイル ID（-1 はマスなし）のどちらかです。このファイルには &quot;cells&quot; の指定が必要です：%1</translation>
    </message>
    <message>
        <source>the numbers were read as heights; if they are tile ids, as Tiled exports them, set &quot;cells&quot; to &quot;terrain&quot;</source>
        <translation>数値を高さとして読み込みました。Tiled が出力するタイル ID の場合は &quot;cells&quot; を &quot;terrain&quot; にしてください</translation>
    </message>
    <message>
        <source>rows with no height were read at height 0; this is the first</source>
        <translation>高さのない行は高さ 0 として読み込みました。これが最初の行です</translation>
    </message>
    <message>
        <source>rows that lack their terrain or height were read as holes; this is the first</source>
        <translation>地形や高さのない行は穴として読み込みました。これが最初の行です</translation>
    </message>
    <message>
        <source>the list has no tiles below its header</source>
        <translation>リストの見出しの下にマスがありません</translation>
    </message>
    <message>
        <source>its cells are not those that the level was imported from</source>
        <translation>セルの内容が、このレベルの読み込み元と異なります</translation>
    </message>
    <message>
        <source>the file has no costs; these were taken from the presets: %1</source>
        <translation>ファイルにコストがないため、次の地形はプリセットの値を使いました：%1</translation>
    </message>
    <message>
        <source>the file has no costs; these terrains are open at cost 1: %1</source>
        <translation>ファイルにコストがないため、次の地形はコスト 1 で通行可です：%1</translation>
    </message>
    <message>
        <source>“%1” is not a height; if the cells are terrain codes, set &quot;cells&quot; to &quot;terrain&quot;</source>
        <translation>「%1」は高さではありません。セルが地形コードの場合は &quot;cells&quot; を &quot;terrain&quot; にしてください</translation>
    </message>
    <message>
        <source>%1 was read as tile %2, flipped; flips are kept only when this file is updated</source>
        <translation>%1 は反転したタイル %2 として読み込みました。反転はこのファイルを更新する場合にのみ保持されます</translation>
    </message>
    <message>
        <source>Codes that differ only in case</source>
        <translation>大文字と小文字だけが違うコード</translation>
    </message>
    <message>
        <source>One terrain</source>
        <translation>同じ地形</translation>
    </message>
    <message>
        <source>Different terrains</source>
        <translation>別の地形</translation>
    </message>
    <message>
        <source>“%1” was read as “%2”; to keep such codes apart, set &quot;case&quot; to &quot;match&quot;</source>
        <translation>「%1」を「%2」として読み込みました。区別するには &quot;case&quot; を &quot;match&quot; にしてください</translation>
    </message>
    <message>
        <source>The height is in</source>
        <translation>高さの列</translation>
    </message>
    <message>
        <source>Column z</source>
        <translation>z 列</translation>
    </message>
    <message>
        <source>Column y</source>
        <translation>y 列</translation>
    </message>
    <message>
        <source>Each row is</source>
        <translation>各行の内容</translation>
    </message>
    <message>
        <source>One tile, with its x and y</source>
        <translation>x と y を持つ 1 マス</translation>
    </message>
    <message>
        <source>A row of tiles</source>
        <translation>1 行分のマス</translation>
    </message>
    <message>
        <source>these columns were not imported: %1</source>
        <translation>次の列は読み込まれませんでした：%1</translation>
    </message>
    <message>
        <source>“%1” is not a coordinate; expected an integer within ±%2</source>
        <translation>「%1」は座標ではありません。±%2 以内の整数が必要です</translation>
    </message>
    <message>
        <source>these names cannot be drawn with the installed fonts: %1</source>
        <translation>次の名前はインストール済みのフォントでは描画できません：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has one entry per tile, and would fall out of step because tiles were added or removed</source>
        <translation>「%1」はマスごとに 1 項目を持つため、マスの追加や削除で対応がずれます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; finds tiles by position and height, and would fall out of step because some have changed</source>
        <translation>「%1」は位置と高さでマスを参照するため、マスの変更で対応がずれます</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>兵種</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Z turns the unit</source>
        <translation>Z でユニットを回転</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>What it does when the computer plays it</source>
        <translation>コンピューターが操作するときの行動</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃する</translation>
    </message>
    <message>
        <source>Hold its ground</source>
        <translation>その場を守る</translation>
    </message>
    <message>
        <source>Make for an objective</source>
        <translation>目標へ向かう</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Its team&apos;s nearest</source>
        <translation>チームの最寄りの目標</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>飛び降り</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Open to %1</source>
        <translation>%1が通行可</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>Deployment zone</source>
        <translation>出撃ゾーン</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>How many must fit. 0: as many as its team has on the board</source>
        <translation>収容すべき数。0 なら盤面にいるそのチームのユニット数</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Creeps</source>
        <translation>クリープ</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Creeps of each type</source>
        <translation>種類ごとのクリープの数</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Seconds between two creeps</source>
        <translation>クリープが出る間隔（秒）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Movement points a second</source>
        <translation>1 秒あたりの移動ポイント</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>a level cannot hold more than %1 entities of the type &quot;%2&quot;</source>
        <translation>種類「%2」のオブジェクトは 1 レベルに %1 個までです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is at %2, where there is no tile</source>
        <translation>「%1」は %2 にありますが、そこにマスはありません</translation>
    </message>
    <message>
        <source>cannot leap upwards</source>
        <translation>上へは跳べません</translation>
    </message>
    <message>
        <source>the format id &quot;%1&quot; is empty or already registered</source>
        <translation>形式 ID「%1」は空か、すでに登録されています</translation>
    </message>
    <message>
        <source>the format &quot;%1&quot; needs extensions in lower case with one dot, such as &quot;.map&quot;</source>
        <translation>形式「%1」の拡張子は「.map」のように小文字でドット 1 つにしてください</translation>
    </message>
    <message>
        <source>the format &quot;%1&quot; has neither a reader nor a writer</source>
        <translation>形式「%1」には読み込みも書き出しもありません</translation>
    </message>
    <message>
        <source>this machine&apos;s OpenGL could not draw the picture</source>
        <translation>このマシンの OpenGL では画像を描画できませんでした</translation>
    </message>
    <message>
        <source>the native view is %1 by %2 pixels, and the limit is %3 pixels; use --size</source>
        <translation>ネイティブ表示は %1 × %2 ピクセルで、上限は %3 ピクセルです。--size を使ってください</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>another event is named “%1”</source>
        <translation>「%1」という名前のイベントがすでにあります</translation>
    </message>
    <message>
        <source>the name “%1” is in use</source>
        <translation>名前「%1」は使用中です</translation>
    </message>
    <message>
        <source>“%1” is not the name of a Material icon, such as vpn_key</source>
        <translation>「%1」は vpn_key のような Material アイコンの名前ではありません</translation>
    </message>
    <message>
        <source>Follows the scenario: a win, a guard post, a key or a door</source>
        <translation>シナリオに従う：勝利、持ち場、鍵、扉</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of this unit&apos;s reach</source>
        <translation>「%1」にはこのユニットの手が届きません</translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels, and the other images that are loaded leave room for %4 pixels</source>
        <translation>画像は %1 × %2 ピクセルですが、読み込み済みの他の画像のため残りは %4 ピクセルです</translation>
    </message>
    <message>
        <source>at most %1 models, among %2 files, can be added at once</source>
        <translation>一度に追加できるのは、%2 ファイル中 %1 モデルまでです</translation>
    </message>
    <message>
        <source>there is no .glb or .gltf file here</source>
        <translation>ここには .glb や .gltf のファイルがありません</translation>
    </message>
    <message>
        <source>models with at most %1 triangles in all can be added at once</source>
        <translation>一度に追加できるモデルは合計 %1 三角形までです</translation>
    </message>
    <message>
        <source>there is no room for a copy beside the selection; copy and paste it</source>
        <translation>選択範囲の隣に複製する場所がありません。コピーして貼り付けてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, of the same type, is already at %2</source>
        <translation>同じ型の「%1」がすでに %2 にあります</translation>
    </message>
    <message>
        <source>the rules have no entity type; add one in the palette</source>
        <translation>ルールにエンティティ型がありません。パレットで追加してください</translation>
    </message>
    <message>
        <source>after opening %1</source>
        <translation>%1を開いた後</translation>
    </message>
    <message>
        <source>after the event %1</source>
        <translation>イベント%1の後</translation>
    </message>
    <message>
        <source>once the route is open</source>
        <translation>経路が開いた後</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>it waits for turn %1, and the battle ends by turn %2</source>
        <translation>ターン %1 を待ちますが、戦闘はターン %2 までに終わります</translation>
    </message>
    <message>
        <source>nothing changes &quot;%2&quot; of &quot;%1&quot; to the value that it waits for</source>
        <translation>「%1」の「%2」を待っている値に変えるものがありません</translation>
    </message>
    <message>
        <source>no unit can enter &quot;%1&quot;</source>
        <translation>「%1」に入れるユニットがいません</translation>
    </message>
    <message>
        <source>no unit can use &quot;%1&quot;</source>
        <translation>「%1」を使えるユニットがいません</translation>
    </message>
    <message>
        <source>no unit can defeat &quot;%1&quot;</source>
        <translation>「%1」を倒せるユニットがいません</translation>
    </message>
    <message>
        <source>%2 cannot enter &quot;%1&quot;</source>
        <translation>%2は「%1」に入れません</translation>
    </message>
    <message>
        <source>%2 cannot use &quot;%1&quot;</source>
        <translation>%2は「%1」を使えません</translation>
    </message>
    <message>
        <source>%2 cannot defeat &quot;%1&quot;</source>
        <translation>%2は「%1」を倒せません</translation>
    </message>
    <message>
        <source>%1 never arrives</source>
        <translation>%1は到着しません</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; never arrives</source>
        <translation>グループ「%1」は到着しません</translation>
    </message>
    <message>
        <source>no event spawns it</source>
        <translation>出現させるイベントがありません</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot;, which spawns it, can never fire</source>
        <translation>それを出現させるイベント「%1」は発生しません</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot; cannot set the height to %2</source>
        <translation>イベント「%1」は高さを %2 にできません</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot; can never fire</source>
        <translation>イベント「%1」は決して発生しません</translation>
    </message>
    <message>
        <source>fewer than %2 of its units can enter &quot;%1&quot;</source>
        <translation>「%1」に入れるユニットが %2 体未満です</translation>
    </message>
    <message>
        <source>none of its units can enter &quot;%1&quot;</source>
        <translation>どのユニットも「%1」に入れません</translation>
    </message>
    <message>
        <source>no unit can attack %1 at %2</source>
        <translation>%2 の%1を攻撃できるユニットがいません</translation>
    </message>
    <message>
        <source>%1 cannot meet a win condition by itself</source>
        <translation>%1は単独では勝利条件を満たせません</translation>
    </message>
    <message>
        <source>%1 cannot reach &quot;%2&quot; by itself</source>
        <translation>%1は単独では「%2」に到達できません</translation>
    </message>
    <message>
        <source>every order of actions ends behind a one-way step, or after an event that closes the route or ends the battle</source>
        <translation>どの順で行動しても、一方通行の先か、経路を閉ざすか戦闘を終えるイベントで行き詰まります</translation>
    </message>
    <message>
        <source>%1 can never meet a win condition</source>
        <translation>%1は勝利条件を満たせません</translation>
    </message>
    <message>
        <source>%1 can meet a win condition only if another team helps</source>
        <translation>%1は他のチームの助けがなければ勝利条件を満たせません</translation>
    </message>
    <message>
        <source>%1 can reach &quot;%2&quot; only if another team helps</source>
        <translation>%1は他のチームの助けがなければ「%2」に到達できません</translation>
    </message>
    <message>
        <source>the %l1 &quot;%2&quot; never opens</source>
        <translation>%1「%2」は開きません</translation>
    </message>
    <message>
        <source>but that is out of reach</source>
        <translation>ただしそこへは到達できません</translation>
    </message>
    <message>
        <source>the key to the %l1 &quot;%2&quot; is behind it</source>
        <translation>%1「%2」の鍵がその向こう側にあります</translation>
    </message>
    <message>
        <source>what opens the %l1 &quot;%2&quot; is behind it</source>
        <translation>%1「%2」を開くものがその向こう側にあります</translation>
    </message>
    <message>
        <source>the cycle also has %1</source>
        <translation>この循環には%1も含まれます</translation>
    </message>
    <message>
        <source>no unit can attack the %l1 &quot;%2&quot;</source>
        <translation>%1「%2」を攻撃できるユニットがいません</translation>
    </message>
    <message>
        <source>no unit can get to the %l1 &quot;%2&quot;</source>
        <translation>%1「%2」に到達できるユニットがいません</translation>
    </message>
    <message>
        <source>%1 arrives there at the same time</source>
        <translation>%1が同時にそこへ到着します</translation>
    </message>
    <message>
        <source>%1 stands there and does not move</source>
        <translation>%1がそこにいて動きません</translation>
    </message>
    <message>
        <source>%1 cannot arrive here</source>
        <translation>%1はここに到着できません</translation>
    </message>
    <message>
        <source>An entity has no counterpart</source>
        <translation>対応するエンティティがありません</translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels, and its tiles need %3 by %4</source>
        <translation>画像は %1 × %2 ピクセルですが、タイルには %3 × %4 が必要です</translation>
    </message>
    <message>
        <source>the art file &quot;%1&quot; cannot be used</source>
        <translation>アートファイル「%1」は使えません</translation>
    </message>
    <message>
        <source>the level has no art layer yet</source>
        <translation>このレベルにはまだアートレイヤーがありません</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is locked</source>
        <translation>レイヤー「%1」はロックされています</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is hidden</source>
        <translation>レイヤー「%1」は非表示です</translation>
    </message>
    <message>
        <source>the property “%1” is not declared</source>
        <translation>プロパティ「%1」は宣言されていません</translation>
    </message>
    <message>
        <source>“%1” was renamed to “%2” in the shared rules, and other levels may still use the old name; choose another</source>
        <translation>「%1」は共有ルールで「%2」に改名されましたが、他のレベルがまだ旧名を使っているかもしれません。別の名前を選んでください</translation>
    </message>
    <message>
        <source>the rules have no entity type “%1”</source>
        <translation>ルールにエンティティ型「%1」がありません</translation>
    </message>
    <message>
        <source>a custom property is named “%1” already; remove it first</source>
        <translation>「%1」という名前のカスタムプロパティがすでにあります。先に削除してください</translation>
    </message>
    <message>
        <source>“%1” is not an option of “%2”</source>
        <translation>「%1」は「%2」の選択肢ではありません</translation>
    </message>
    <message>
        <source>an id must have 1 to %1 bytes</source>
        <translation>ID は 1〜%1 バイトにしてください</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; may have only letters, digits, &quot;-&quot; and &quot;_&quot;</source>
        <translation>ID「%1」に使えるのは文字、数字、「-」、「_」だけです</translation>
    </message>
    <message>
        <source>another entity has the id &quot;%1&quot;</source>
        <translation>ID「%1」は他のエンティティが使っています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked; unlock its type in the outline</source>
        <translation>「%1」はロックされています。アウトラインでその型のロックを解除してください</translation>
    </message>
    <message>
        <source>there is no tile at %1</source>
        <translation>%1 にマスがありません</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot; was deleted from the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>エンティティ型「%1」が共有ルールから削除されたため、このレベルでは「%2」を使います</translation>
    </message>
    <message>
        <source>the prop type &quot;%1&quot; was deleted from the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>障害物の型「%1」が共有ルールから削除されたため、このレベルでは「%2」を使います</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; was renamed in the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>プロパティ「%1」が共有ルールで改名されたため、このレベルでは「%2」を使います</translation>
    </message>
    <message>
        <source>the option &quot;%1&quot; of &quot;%3&quot; was renamed in the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>「%3」の選択肢「%1」が共有ルールで改名されたため、このレベルでは「%2」を使います</translation>
    </message>
    <message>
        <source>the type of &quot;%3&quot; was changed from %1 to %2 in the shared rules, so its values were converted</source>
        <translation>「%3」の型が共有ルールで %1 から %2 に変更されたため、値を変換しました</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be held</source>
        <translation>「%1」は所持できません</translation>
    </message>
    <message>
        <source>“%1” is not a position, such as 3,4</source>
        <translation>「%1」は 3,4 のような位置ではありません</translation>
    </message>
    <message>
        <source>no entity has the id “%1”</source>
        <translation>ID が「%1」のエンティティはありません</translation>
    </message>
    <message>
        <source>no entity of the type “%2” has the id “%1”</source>
        <translation>型「%2」に ID が「%1」のエンティティはありません</translation>
    </message>
    <message>
        <source>“%1” is outside the range %2 to %3</source>
        <translation>「%1」は %2〜%3 の範囲外です</translation>
    </message>
    <message>
        <source>“%1” is less than the minimum %2</source>
        <translation>「%1」は最小値 %2 未満です</translation>
    </message>
    <message>
        <source>“%1” is more than the maximum %2</source>
        <translation>「%1」は最大値 %2 を超えています</translation>
    </message>
    <message>
        <source>the rules have no tile %1 of the tileset &quot;%2&quot;, so it has no asset</source>
        <translation>ルールのタイルセット「%2」にタイル %1 がないため、アセットがありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not entity, unit, link, region or lane</source>
        <translation>「%1」は entity、unit、link、region、lane のいずれでもありません</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; is written as a placeholder: %2</source>
        <translation>モデル「%1」はプレースホルダーとして書き出されます：%2</translation>
    </message>
    <message>
        <source>the file ends inside a chunk; it may have been cut short</source>
        <translation>ファイルがチャンクの途中で終わっています。途中で切れた可能性があります</translation>
    </message>
    <message>
        <source>the data URI is empty or not in base64</source>
        <translation>データ URI が空か、base64 ではありません</translation>
    </message>
    <message>
        <source>this is glTF version %1; expected version 2</source>
        <translation>glTF のバージョンが %1 です。バージョン 2 が必要です</translation>
    </message>
    <message>
        <source>the model requires the extension %1, which is not supported; export it without that option</source>
        <translation>モデルには未対応の拡張 %1 が必要です。そのオプションなしで書き出してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a relative path, so it is not opened</source>
        <translation>「%1」は相対パスではないため開きません</translation>
    </message>
    <message>
        <source>the file &quot;%1&quot;, which the model names, cannot be read: %2</source>
        <translation>モデルが参照するファイル「%1」を読めません：%2</translation>
    </message>
    <message>
        <source>the model&apos;s buffers and images exceed the limit of %1 MiB</source>
        <translation>モデルのバッファーと画像が上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>index %1 is out of range for %2 elements</source>
        <translation>インデックス %1 は要素数 %2 の範囲外です</translation>
    </message>
    <message>
        <source>%1 bytes at offset %2 exceed the %3 bytes of the data</source>
        <translation>オフセット %2 からの %1 バイトがデータの %3 バイトを超えています</translation>
    </message>
    <message>
        <source>the list has %1 numbers; expected %2</source>
        <translation>リストの数値は %1 個ですが、%2 個必要です</translation>
    </message>
    <message>
        <source>glTF model</source>
        <translation>glTF モデル</translation>
    </message>
    <message>
        <source>the model&apos;s textures exceed the limit of %1 pixels</source>
        <translation>モデルのテクスチャが上限の %1 ピクセルを超えています</translation>
    </message>
    <message>
        <source>node %1 has more than one parent</source>
        <translation>ノード %1 に親が複数あります</translation>
    </message>
    <message>
        <source>the node hierarchy contains a cycle</source>
        <translation>ノードの階層が循環しています</translation>
    </message>
    <message>
        <source>isometric art is left out, as it does not fit the columns</source>
        <translation>アイソメトリックのアートは柱に合わないため省かれます</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 primitives</source>
        <translation>モデルのプリミティブが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the model has %1 triangles, and the limit is %2</source>
        <translation>モデルの三角形は %1 個で、上限は %2 です</translation>
    </message>
    <message>
        <source>the model&apos;s scene has no triangles</source>
        <translation>モデルのシーンに三角形がありません</translation>
    </message>
    <message>
        <source>vertex %1 has a coordinate that is not a number or exceeds 100 million</source>
        <translation>頂点 %1 の座標が数値でないか、1 億を超えています</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 materials</source>
        <translation>モデルのマテリアルが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels; the limits are %3 a side and %4 pixels in all</source>
        <translation>画像は %1 × %2 ピクセルです。上限は 1 辺 %3、合計 %4 ピクセルです</translation>
    </message>
    <message>
        <source>this is not a complete, valid JPEG image: %1</source>
        <translation>完全で有効な JPEG 画像ではありません：%1</translation>
    </message>
    <message>
        <source>this is not a PNG or JPEG image</source>
        <translation>PNG や JPEG の画像ではありません</translation>
    </message>
    <message>
        <source>Picture from above, without art</source>
        <translation>真上からの画像（アートなし）</translation>
    </message>
    <message>
        <source>%1 is not a reference such as {&quot;entity&quot;: &quot;gate&quot;} or {&quot;unit&quot;: &quot;boss&quot;}</source>
        <translation>%1 は {&quot;entity&quot;: &quot;gate&quot;} や {&quot;unit&quot;: &quot;boss&quot;} のような参照ではありません</translation>
    </message>
    <message>
        <source>%1 is not a number of up to 18 digits</source>
        <translation>%1 は 18 桁以内の数値ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile reference; expected a form like &quot;%2&quot;</source>
        <translation>「%1」はタイルの参照ではありません。「%2」のような形式が必要です</translation>
    </message>
    <message>
        <source>a layer needs from 1 to %1 tileset ids that are not empty</source>
        <translation>レイヤーには空でないタイルセット ID が 1〜%1 個必要です</translation>
    </message>
    <message>
        <source>a row of art cannot have the field &quot;%1&quot;</source>
        <translation>アートの行にフィールド「%1」は使えません</translation>
    </message>
    <message>
        <source>row %1 is listed twice</source>
        <translation>行 %1 が 2 回あります</translation>
    </message>
    <message>
        <source>this is not a row, a unit, a link, a region, a lane or an entity; it is kept, but not used</source>
        <translation>行、ユニット、リンク、領域、レーン、エンティティのいずれでもありません。保持されますが使われません</translation>
    </message>
    <message>
        <source>entities are left out (%1, the first at %2)</source>
        <translation>エンティティは省かれます（%1、最初は %2）</translation>
    </message>
    <message>
        <source>reinforcements are written as if they were on the board (%1, the first at %2)</source>
        <translation>増援は盤面にいるものとして書き出されます（%1、最初は %2）</translation>
    </message>
    <message>
        <source>events, win conditions and scheduled waves are left out (%1)</source>
        <translation>イベント、勝利条件、予定されたウェーブは省かれます（%1）</translation>
    </message>
    <message>
        <source>art is left out: tiles, sprites and models</source>
        <translation>アート（タイル、スプライト、モデル）は省かれます</translation>
    </message>
    <message>
        <source>Report as a web page, without art</source>
        <translation>Web ページのレポート（アートなし）</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;; expected %3 numbers from %4 to %5</source>
        <translation>%1 は「%2」ですが、%4〜%5 の数値が %3 個必要です</translation>
    </message>
    <message>
        <source>Tiled shows this map without its art, which only Escarp reads back</source>
        <translation>Tiled ではこのマップのアートは表示されず、Escarp だけが読み戻せます</translation>
    </message>
    <message>
        <source>tile %1 has no tileset id</source>
        <translation>タイル %1 にタイルセット ID がありません</translation>
    </message>
    <message>
        <source>the model has %1 sides and %2 corners; expected 4 or 6 of each</source>
        <translation>モデルの辺は %1、角は %2 ですが、それぞれ 4 か 6 が必要です</translation>
    </message>
    <message>
        <source>Own stats</source>
        <translation>固有の能力値</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動力</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>攻撃補正</translation>
    </message>
    <message>
        <source>Added to the damage of its hits</source>
        <translation>与えるダメージに加算されます</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Taken off the damage of each hit on it</source>
        <translation>受けるダメージから差し引かれます</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Arrives on turn</source>
        <translation>到着ターン</translation>
    </message>
    <message>
        <source>Reinforcement</source>
        <translation>増援</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>It arrives when an event spawns this group</source>
        <translation>イベントがこのグループを出現させると到着します</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no property &quot;%2&quot;</source>
        <translation>「%1」にプロパティ「%2」はありません</translation>
    </message>
    <message>
        <source>the value for the property &quot;%2&quot; of &quot;%1&quot; has the wrong type or is out of range</source>
        <translation>「%1」のプロパティ「%2」の値は型が違うか範囲外です</translation>
    </message>
    <message>
        <source>entity &quot;%1&quot; has the type &quot;%2&quot;, which the rules do not have</source>
        <translation>エンティティ「%1」の型「%2」はルールにありません</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Usable by</source>
        <translation>使えるチーム</translation>
    </message>
    <message>
        <source>entity &quot;%1&quot; belongs to the unknown team &quot;%2&quot;</source>
        <translation>エンティティ「%1」は不明なチーム「%2」に属しています</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>the art layers would cover more than %1 blocks of 32 by 32 cells</source>
        <translation>アートレイヤーが 32 × 32 セルのブロック %1 個を超えてしまいます</translation>
    </message>
    <message>
        <source>The key that a team must hold to open it</source>
        <translation>開けるためにチームが持つ必要のある鍵</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>Only a switch or an event opens it</source>
        <translation>スイッチかイベントでのみ開きます</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>The unit, chest or village that holds it</source>
        <translation>これを持っているユニット、宝箱、村</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>What it opens</source>
        <translation>開く対象</translation>
    </message>
    <message>
        <source>Breakable wall</source>
        <translation>壊れる壁</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>村</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>a property has no name</source>
        <translation>名前のないプロパティがあります</translation>
    </message>
    <message>
        <source>min and max must be finite, and min at most max</source>
        <translation>min と max は有限で、min は max 以下にしてください</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is reserved</source>
        <translation>ID「%1」は予約されています</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Unknown prop</source>
        <translation>不明な障害物</translation>
    </message>
    <message>
        <source>no target is set</source>
        <translation>対象が未設定です</translation>
    </message>
    <message>
        <source>the level has no entity &quot;%1&quot;</source>
        <translation>レベルにエンティティ「%1」がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit</source>
        <translation>「%1」はユニットではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used</source>
        <translation>「%1」は使えません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a unit, a link or a lane, which has no tiles of its own</source>
        <translation>「%1」はユニット、リンク、レーンのいずれかで、固有のマスを持ちません</translation>
    </message>
    <message>
        <source>the level has no team &quot;%1&quot;</source>
        <translation>レベルにチーム「%1」がありません</translation>
    </message>
    <message>
        <source>it changes tiles, but sets neither terrain nor height</source>
        <translation>マスを変えますが、地形も高さも設定されていません</translation>
    </message>
    <message>
        <source>the rules have no terrain &quot;%1&quot;</source>
        <translation>ルールに地形「%1」がありません</translation>
    </message>
    <message>
        <source>no unit is in the group &quot;%1&quot;</source>
        <translation>グループ「%1」にユニットがいません</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot;</source>
        <translation>イベント「%1」</translation>
    </message>
    <message>
        <source>condition %1</source>
        <translation>条件 %1</translation>
    </message>
    <message>
        <source>no team is set</source>
        <translation>チームが未設定です</translation>
    </message>
    <message>
        <source>tile %1 has the prop &quot;%2&quot;, which the rules do not have</source>
        <translation>マス %1 の障害物「%2」はルールにありません</translation>
    </message>
    <message>
        <source>%1 must be from 0 to %2</source>
        <translation>%1 は 0〜%2 にしてください</translation>
    </message>
    <message>
        <source>entry %1 has no id</source>
        <translation>項目 %1 に ID がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of the type %2, so its default applies</source>
        <translation>「%1」は型 %2 のリストではないため、既定値が使われます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the type %2, so its default applies</source>
        <translation>「%1」は型 %2 ではないため、既定値が使われます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of its options, so its default applies</source>
        <translation>「%1」はどの選択肢でもないため、既定値が使われます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside the range %2 to %3, so its default applies</source>
        <translation>「%1」は %2〜%3 の範囲外のため、既定値が使われます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to &quot;%2&quot;, which the level does not have</source>
        <translation>「%1」の参照先「%2」はレベルにありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to &quot;%2&quot;, which is not of the type &quot;%3&quot;</source>
        <translation>「%1」の参照先「%2」は型「%3」ではありません</translation>
    </message>
    <message>
        <source>the default of &quot;%1&quot; has the wrong type or is out of range</source>
        <translation>「%1」の既定値は型が違うか範囲外です</translation>
    </message>
    <message>
        <source>an effect waits for a value that &quot;%1&quot; cannot have</source>
        <translation>効果が、「%1」の取り得ない値を条件にしています</translation>
    </message>
    <message>
        <source>its interaction or an effect names &quot;%1&quot;, which it does not declare</source>
        <translation>操作か効果が、宣言されていない「%1」を指定しています</translation>
    </message>
    <message>
        <source>its interaction needs &quot;%1&quot; to be of the type %2</source>
        <translation>操作には「%1」が型 %2 である必要があります</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot;</source>
        <translation>地形「%1」</translation>
    </message>
    <message>
        <source>the unit type &quot;%1&quot;</source>
        <translation>兵種「%1」</translation>
    </message>
    <message>
        <source>the entity &quot;%1&quot;</source>
        <translation>エンティティ「%1」</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot;</source>
        <translation>エンティティ型「%1」</translation>
    </message>
    <message>
        <source>the unit &quot;%1&quot;</source>
        <translation>ユニット「%1」</translation>
    </message>
    <message>
        <source>the region &quot;%1&quot;</source>
        <translation>領域「%1」</translation>
    </message>
    <message>
        <source>the level&apos;s %1</source>
        <translation>レベルの %1</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>マス %1</translation>
    </message>
    <message>
        <source>which lies at %1</source>
        <translation>場所は %1</translation>
    </message>
    <message>
        <source>which is in the %l1 &quot;%2&quot; at %3</source>
        <translation>%3 の%1「%2」の中にあります</translation>
    </message>
    <message>
        <source>which is held by the unknown entity &quot;%1&quot;</source>
        <translation>不明なエンティティ「%1」が所持しています</translation>
    </message>
    <message>
        <source>which %1 holds at %2</source>
        <translation>%2 の%1が所持しています</translation>
    </message>
    <message>
        <source>which %1 holds, a reinforcement at %2</source>
        <translation>%2 の増援%1が所持しています</translation>
    </message>
    <message>
        <source>it needs the key &quot;%1&quot;, which the level does not have</source>
        <translation>鍵「%1」が必要ですが、レベルにありません</translation>
    </message>
    <message>
        <source>it needs the %l1 &quot;%2&quot;</source>
        <translation>%1「%2」が必要です</translation>
    </message>
    <message>
        <source>only %1 can open it</source>
        <translation>%1だけが開けられます</translation>
    </message>
    <message>
        <source>a unit beside it can open it</source>
        <translation>隣のユニットが開けられます</translation>
    </message>
    <message>
        <source>it can be broken (health %1)</source>
        <translation>壊せます（HP %1）</translation>
    </message>
    <message>
        <source>the %l1 &quot;%2&quot; at %3 opens it</source>
        <translation>%3 の%1「%2」で開きます</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot; opens it in turn %2</source>
        <translation>ターン %2 にイベント「%1」で開きます</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot; opens it</source>
        <translation>イベント「%1」で開きます</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot; unseals it</source>
        <translation>イベント「%1」で封印が解けます</translation>
    </message>
    <message>
        <source>; or </source>
        <translation>、または</translation>
    </message>
    <message>
        <source>nothing opens it</source>
        <translation>開く手段がありません</translation>
    </message>
    <message>
        <source>blocked by the %l1 &quot;%2&quot;</source>
        <translation>%1「%2」にふさがれています</translation>
    </message>
    <message>
        <source>blocked by %l1</source>
        <translation>%1にふさがれています</translation>
    </message>
    <message>
        <source>cannot stop on the %l1 &quot;%2&quot;</source>
        <translation>%1「%2」の上には止まれません</translation>
    </message>
    <message>
        <source>occupied by %1</source>
        <translation>%1がいます</translation>
    </message>
    <message>
        <source>blocked by %1</source>
        <translation>%1に阻まれています</translation>
    </message>
    <message>
        <source>zone of control of %1</source>
        <translation>%1の支配領域です</translation>
    </message>
    <message>
        <source>%1 is seized</source>
        <translation>%1を制圧</translation>
    </message>
    <message>
        <source>The escape at %1 succeeds</source>
        <translation>%1からの離脱に成功</translation>
    </message>
    <message>
        <source>Round %1 is survived</source>
        <translation>ラウンド %1 を生存</translation>
    </message>
    <message>
        <source>%1 is lost</source>
        <translation>%1を喪失</translation>
    </message>
    <message>
        <source>%1 is defeated</source>
        <translation>%1を撃破</translation>
    </message>
    <message>
        <source>The turn limit is reached</source>
        <translation>ターン上限に到達</translation>
    </message>
    <message>
        <source>No enemy is left</source>
        <translation>敵が全滅</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; ends the battle</source>
        <translation>イベント「%1」で戦闘終了</translation>
    </message>
    <message>
        <source>The events %1 trigger each other without end</source>
        <translation>イベント %1 が互いを際限なく発生させます</translation>
    </message>
    <message>
        <source>all teams that have units are allies: place a unit of an enemy team</source>
        <translation>ユニットのいるチームがすべて味方同士です。敵チームのユニットを配置してください</translation>
    </message>
    <message>
        <source>it takes a weapon to break &quot;%1&quot;</source>
        <translation>「%1」を壊すには武器が必要です</translation>
    </message>
    <message>
        <source>the rules have no tower type &quot;%1&quot;</source>
        <translation>ルールにタワーの型「%1」がありません</translation>
    </message>
    <message>
        <source>the events %1 trigger each other without end</source>
        <translation>イベント %1 が互いを際限なく発生させます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been used</source>
        <translation>「%1」は使用済みです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is held by &quot;%2&quot;</source>
        <translation>「%1」は「%2」が所持しています</translation>
    </message>
    <message>
        <source>only a switch or an event opens &quot;%1&quot;</source>
        <translation>「%1」はスイッチかイベントでのみ開きます</translation>
    </message>
    <message>
        <source>only the team &quot;%2&quot; can use &quot;%1&quot;</source>
        <translation>「%1」を使えるのはチーム「%2」だけです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the key &quot;%2&quot;</source>
        <translation>「%1」には鍵「%2」が必要です</translation>
    </message>
    <message>
        <source>select a tile in the Art panel first</source>
        <translation>先にアートパネルでタイルを選んでください</translation>
    </message>
    <message>
        <source>the art layer &quot;%1&quot; uses the tileset &quot;%2&quot;, which the rules do not have</source>
        <translation>アートレイヤー「%1」のタイルセット「%2」はルールにありません</translation>
    </message>
    <message>
        <source>the images and models that are loaded may take %1 MiB in all</source>
        <translation>読み込む画像とモデルは合計 %1 MiB までです</translation>
    </message>
    <message>
        <source>the level or its rules have changed meanwhile; try again</source>
        <translation>その間にレベルまたはルールが変更されました。もう一度お試しください</translation>
    </message>
    <message>
        <source>definitions were added, renamed or deleted; use Undo instead</source>
        <translation>定義が追加、名前変更、または削除されています。代わりに「元に戻す」を使ってください</translation>
    </message>
    <message>
        <source>reading the map was interrupted</source>
        <translation>マップの読み込みが中断されました</translation>
    </message>
    <message>
        <source>only a Tiled map or a Godot scene can be linked, and not one that is an unedited export</source>
        <translation>関連付けできるのは Tiled のマップか Godot のシーンだけで、未編集のエクスポートは対象外です</translation>
    </message>
    <message>
        <source>there is a level with this name already</source>
        <translation>同じ名前のレベルがすでにあります</translation>
    </message>
    <message>
        <source>its shared rules must be saved first</source>
        <translation>先に共有ルールを保存する必要があります</translation>
    </message>
    <message>
        <source>this file holds no level</source>
        <translation>このファイルにはレベルがありません</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3</source>
        <translation>「%1」は %2 から %3 までの数値ではありません</translation>
    </message>
    <message>
        <source>that version is linked to another map; link the level to it instead</source>
        <translation>そのバージョンは別のマップに関連付けられています。レベルをそのマップに関連付けてください</translation>
    </message>
    <message>
        <source>other levels may use this entry of the shared rules; delete it in the Rules panel</source>
        <translation>共有ルールのこの項目は他のレベルが使っている可能性があります。ルールパネルで削除してください</translation>
    </message>
    <message>
        <source>it is a directory or a device</source>
        <translation>ディレクトリまたはデバイスです</translation>
    </message>
    <message>
        <source>cannot write here: it is a directory or a device</source>
        <translation>ここには書き込めません。ディレクトリまたはデバイスです</translation>
    </message>
    <message>
        <source>git is not installed, or is not on the PATH</source>
        <translation>git がインストールされていないか、PATH にありません</translation>
    </message>
    <message>
        <source>git took more than %1 seconds, or printed more than %2 MiB</source>
        <translation>git の実行が %1 秒を超えたか、出力が %2 MiB を超えました</translation>
    </message>
    <message>
        <source>git failed: %1</source>
        <translation>git が失敗しました: %1</translation>
    </message>
    <message>
        <source>it is a symbolic link, which git ignores</source>
        <translation>シンボリックリンクのため、git に無視されます</translation>
    </message>
    <message>
        <source>the level has unresolved conflicts (%1); resolve them in the Review panel</source>
        <translation>レベルに未解決の競合があります（%1）。レビューパネルで解決してください</translation>
    </message>
    <message>
        <source>this is neither a level file nor a rules file</source>
        <translation>レベルファイルでもルールファイルでもありません</translation>
    </message>
    <message>
        <source>a level file cannot be merged with a rules file</source>
        <translation>レベルファイルとルールファイルはマージできません</translation>
    </message>
    <message>
        <source>the format &quot;%1&quot; cannot be edited in place</source>
        <translation>形式 &quot;%1&quot; は直接編集できません</translation>
    </message>
    <message>
        <source>the level and its map &quot;%1&quot; have conflicting changes, where the level&apos;s values are used: %2</source>
        <translation>レベルとマップ &quot;%1&quot; の変更が競合しており、レベル側の値を使っています: %2</translation>
    </message>
    <message>
        <source>the level is as it was last saved, because its linked map &quot;%1&quot; cannot be read</source>
        <translation>関連付けられたマップ &quot;%1&quot; を読み込めないため、レベルは最後に保存した状態です</translation>
    </message>
    <message>
        <source>art layers</source>
        <translation>アートレイヤー</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>heights</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>tile details</source>
        <translation>マスの詳細</translation>
    </message>
    <message>
        <source>entities</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>level settings</source>
        <translation>レベル設定</translation>
    </message>
    <message>
        <source>export targets</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>import choices</source>
        <translation>インポートの選択</translation>
    </message>
    <message>
        <source>the name does not have the extension of the map&apos;s format</source>
        <translation>名前にマップ形式の拡張子がありません</translation>
    </message>
    <message>
        <source>the linked map &quot;%1&quot; cannot be read</source>
        <translation>関連付けられたマップ &quot;%1&quot; を読み込めません</translation>
    </message>
    <message>
        <source>the updated map would not be readable</source>
        <translation>更新後のマップが読み込めなくなります</translation>
    </message>
    <message>
        <source>both %1 and %2 export to this file</source>
        <translation>%1 と %2 の両方がこのファイルにエクスポートします</translation>
    </message>
    <message>
        <source>it has been edited since, and keeps the replacement</source>
        <translation>その後に編集されたため、置き換えたままになります</translation>
    </message>
    <message>
        <source>&quot;levels&quot; covers too many directories; list those that hold levels</source>
        <translation>&quot;levels&quot; のディレクトリが多すぎます。レベルのあるものを指定してください</translation>
    </message>
    <message>
        <source>there is no directory &quot;%1&quot;</source>
        <translation>ディレクトリ &quot;%1&quot; がありません</translation>
    </message>
    <message>
        <source>the project has %1 levels, and the limit is %2</source>
        <translation>プロジェクトのレベル数は %1 で、上限は %2 です</translation>
    </message>
    <message>
        <source>the project&apos;s scripts do not run until it is trusted</source>
        <translation>プロジェクトを信頼するまでスクリプトは実行されません</translation>
    </message>
    <message>
        <source>the format &quot;%1&quot; is not available</source>
        <translation>形式 &quot;%1&quot; は利用できません</translation>
    </message>
    <message>
        <source>the script is larger than %1 MiB</source>
        <translation>スクリプトが %1 MiB を超えています</translation>
    </message>
    <message>
        <source>the extension &quot;%1&quot; of the format &quot;%2&quot; is reserved</source>
        <translation>形式 &quot;%2&quot; の拡張子 &quot;%1&quot; は予約されています</translation>
    </message>
    <message>
        <source>a script of the project failed</source>
        <translation>プロジェクトのスクリプトが失敗しました</translation>
    </message>
    <message>
        <source>the project&apos;s checks cannot run</source>
        <translation>プロジェクトのチェックを実行できません</translation>
    </message>
    <message>
        <source>the project has more than %1 scripts</source>
        <translation>プロジェクトのスクリプトが %1 個を超えています</translation>
    </message>
    <message>
        <source>the script host cannot be started: %1</source>
        <translation>スクリプトホストを起動できません: %1</translation>
    </message>
    <message>
        <source>the script was cancelled</source>
        <translation>スクリプトはキャンセルされました</translation>
    </message>
    <message>
        <source>the script&apos;s output is larger than %1 MiB</source>
        <translation>スクリプトの出力が %1 MiB を超えています</translation>
    </message>
    <message>
        <source>the script was stopped at the time limit of %1 s</source>
        <translation>スクリプトは制限時間の %1 秒で停止されました</translation>
    </message>
    <message>
        <source>the script host ended with status %1; it may be out of memory</source>
        <translation>スクリプトホストがステータス %1 で終了しました。メモリ不足の可能性があります</translation>
    </message>
    <message>
        <source>the script host&apos;s response is not a JSON object</source>
        <translation>スクリプトホストの応答が JSON オブジェクトではありません</translation>
    </message>
    <message>
        <source>the settings cannot be written</source>
        <translation>設定を書き込めません</translation>
    </message>
    <message>
        <source>Merge conflicts</source>
        <translation>マージの競合</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>%1 from %2 no longer reaches %3 (was turn %5)</source>
        <translation>%2 の %1 は %3 に到達できなくなりました（以前はターン %5）</translation>
    </message>
    <message>
        <source>%1 from %2 now reaches %3, on turn %4</source>
        <translation>%2 の %1 がターン %4 で %3 に到達できるようになりました</translation>
    </message>
    <message>
        <source>%1 from %2 reaches %3 a turn sooner (turn %4, was %5)</source>
        <translation>%2 の %1 は %3 に 1 ターン早く到達します（ターン %4、以前は %5）</translation>
    </message>
    <message>
        <source>%1 from %2 reaches %3 %6 turns sooner (turn %4, was %5)</source>
        <translation>%2 の %1 は %3 に %6 ターン早く到達します（ターン %4、以前は %5）</translation>
    </message>
    <message>
        <source>%1 from %2 reaches %3 a turn later (turn %4, was %5)</source>
        <translation>%2 の %1 は %3 に 1 ターン遅く到達します（ターン %4、以前は %5）</translation>
    </message>
    <message>
        <source>%1 from %2 reaches %3 %6 turns later (turn %4, was %5)</source>
        <translation>%2 の %1 は %3 に %6 ターン遅く到達します（ターン %4、以前は %5）</translation>
    </message>
    <message>
        <source>%1 takes %3 seconds for %2 (was %4)</source>
        <translation>%1 は %2 に %3 秒かかります（以前は %4）</translation>
    </message>
    <message>
        <source>%1 no longer has a route along %2</source>
        <translation>%1 は %2 を通れなくなりました</translation>
    </message>
    <message>
        <source>%1 now has a route along %2, of %3 seconds</source>
        <translation>%1 は %2 を %3 秒で通れるようになりました</translation>
    </message>
    <message>
        <source>unresolved merge conflict</source>
        <translation>未解決のマージ競合</translation>
    </message>
    <message>
        <source>The whole level</source>
        <translation>レベル全体</translation>
    </message>
    <message>
        <source>that version uses the shared rules &quot;%1&quot;; switch the level to them first</source>
        <translation>そのバージョンは共有ルール &quot;%1&quot; を使っています。先にレベルをそのルールに切り替えてください</translation>
    </message>
    <message>
        <source>both sides changed it</source>
        <translation>両側で変更されています</translation>
    </message>
    <message>
        <source>one side deleted what the other changed or uses</source>
        <translation>一方が変更または使用しているものを、もう一方が削除しました</translation>
    </message>
    <message>
        <source>the two sides put different units on one tile</source>
        <translation>両側が同じマスに別のユニットを置きました</translation>
    </message>
    <message>
        <source>the changes of the two sides are not valid together</source>
        <translation>両側の変更を合わせると無効になります</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is reserved, or another definition has or had it</source>
        <translation>ID &quot;%1&quot; は予約済みか、他の定義が現在または過去に使っています</translation>
    </message>
    <message>
        <source>Terrain &quot;%1&quot;</source>
        <translation>地形 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Unit type &quot;%1&quot;</source>
        <translation>ユニットタイプ &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Movement type &quot;%1&quot;</source>
        <translation>移動タイプ &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Entity type &quot;%1&quot;</source>
        <translation>エンティティタイプ &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Prop type &quot;%1&quot;</source>
        <translation>障害物タイプ &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Tileset &quot;%1&quot;</source>
        <translation>タイルセット &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Team &quot;%1&quot;</source>
        <translation>チーム &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Event &quot;%1&quot;</source>
        <translation>イベント &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Art layer &quot;%1&quot;</source>
        <translation>アートレイヤー &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Level settings</source>
        <translation>レベル設定</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>アート</translation>
    </message>
    <message>
        <source>Art cell %1 on &quot;%2&quot;</source>
        <translation>&quot;%2&quot; のアートセル %1</translation>
    </message>
    <message>
        <source>%1 art cells at %2 on &quot;%3&quot;</source>
        <translation>&quot;%3&quot; の %2 にあるアートセル %1 個</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>マス %1</translation>
    </message>
    <message>
        <source>%1 tiles at %2</source>
        <translation>%2 の %1 マス</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot;</source>
        <translation>ユニット &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Link &quot;%1&quot;</source>
        <translation>リンク &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Region &quot;%1&quot;</source>
        <translation>領域 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Lane &quot;%1&quot;</source>
        <translation>レーン &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Entity &quot;%1&quot;</source>
        <translation>エンティティ &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot; was deleted from the shared rules, together with its entities</source>
        <translation>エンティティタイプ &quot;%1&quot; は、そのエンティティとともに共有ルールから削除されました</translation>
    </message>
    <message>
        <source>the cell data is damaged; expected a packed array of 12 bytes per cell</source>
        <translation>セルデータが壊れています。1 セルあたり 12 バイトのパック配列が必要です</translation>
    </message>
    <message>
        <source>the cell data has version %1; expected version 0</source>
        <translation>セルデータのバージョンは %1 です。バージョン 0 が必要です</translation>
    </message>
    <message>
        <source>a Godot node has more than %1 cells</source>
        <translation>Godot のノードのセルが %1 個を超えています</translation>
    </message>
    <message>
        <source>the metadata &quot;escarp_entity&quot; is damaged</source>
        <translation>メタデータ &quot;escarp_entity&quot; が壊れています</translation>
    </message>
    <message>
        <source>expected a unit, a link, a region, a lane or an entity</source>
        <translation>ユニット、リンク、領域、レーン、エンティティのいずれかが必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays in the scene, as it comes from another scene or has other entities as children; remove it in Godot</source>
        <translation>&quot;%1&quot; は別のシーンに由来するか、子に他のエンティティがあるため、シーンに残ります。Godot で削除してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not shown, as it is not a part of the exported level</source>
        <translation>&quot;%1&quot; はエクスポートしたレベルの一部ではないため、表示されません</translation>
    </message>
    <message>
        <source>the metadata &quot;escarp_level&quot; is damaged</source>
        <translation>メタデータ &quot;escarp_level&quot; が壊れています</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Godot 4 シーン</translation>
    </message>
    <message>
        <source>Godot 4 scene, without art</source>
        <translation>Godot 4 シーン（アートなし）</translation>
    </message>
    <message>
        <source>Tactics RPG tutorial level for Godot</source>
        <translation>Godot 版 Tactics RPG チュートリアルのレベル</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not shown, as its tile shape, size or scale differs from that of &quot;%2&quot;</source>
        <translation>&quot;%1&quot; はタイルの形、サイズ、またはスケールが &quot;%2&quot; と異なるため、表示されません</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>通行可</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>通行不可</translation>
    </message>
    <message>
        <source>GridMap items</source>
        <translation>GridMap のアイテム</translation>
    </message>
    <message>
        <source>columns of which only the lowest %1 surfaces are shown: %2</source>
        <translation>下から %1 面だけを表示している柱: %2</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; is not written, as no MeshLibrary of the scene has an item of that name</source>
        <translation>シーンの MeshLibrary に同名のアイテムがないため、地形 &quot;%1&quot; は書き込まれません</translation>
    </message>
    <message>
        <source>the items of &quot;%1&quot; are shown as numbered blocks</source>
        <translation>&quot;%1&quot; のアイテムは番号付きのブロックとして表示されます</translation>
    </message>
    <message>
        <source>items of &quot;%1&quot; whose mesh cannot be read count as one cell high</source>
        <translation>メッシュを読み込めない &quot;%1&quot; のアイテムは、高さ 1 セルとして扱います</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read, and no directory above the scene has project.godot</source>
        <translation>&quot;%1&quot; を読み込めません。シーンの上位ディレクトリに project.godot がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read</source>
        <translation>&quot;%1&quot; を読み込めません</translation>
    </message>
    <message>
        <source>%1 is not defined in this file</source>
        <translation>%1 はこのファイルで定義されていません</translation>
    </message>
    <message>
        <source>the scene has no GridMap, and no TileMapLayer or TileMap with a TileSet</source>
        <translation>シーンに GridMap がなく、TileSet を持つ TileMapLayer や TileMap もありません</translation>
    </message>
    <message>
        <source>the level&apos;s grid or row direction differs from the scene&apos;s; restore it, or export a new scene</source>
        <translation>レベルのグリッドまたは行の向きがシーンと異なります。元に戻すか、新しいシーンをエクスポートしてください</translation>
    </message>
    <message>
        <source>the scene is outside a Godot project, so its res:// paths cannot be resolved there</source>
        <translation>シーンが Godot プロジェクトの外にあるため、res:// パスを解決できません</translation>
    </message>
    <message>
        <source>the edit needs new tiles, and the scene&apos;s TileSet was moved to a file; in Godot, choose Make Unique on it</source>
        <translation>この編集には新しいタイルが必要ですが、シーンの TileSet はファイルに移されています。Godot で「ユニーク化」を選んでください</translation>
    </message>
    <message>
        <source>Godot loads art only from inside its project, and &quot;%1&quot; is outside; move the art or the scene</source>
        <translation>Godot はプロジェクト内のアートしか読み込めませんが、&quot;%1&quot; は外にあります。アートかシーンを移動してください</translation>
    </message>
    <message>
        <source>the scene has more than %1 nodes</source>
        <translation>シーンのノードが %1 個を超えています</translation>
    </message>
    <message>
        <source>the file has no root node; expected a Godot scene</source>
        <translation>ルートノードがありません。Godot のシーンが必要です</translation>
    </message>
    <message>
        <source>scenes instance each other more than %1 levels deep</source>
        <translation>シーンのインスタンス化が %1 階層を超えています</translation>
    </message>
    <message>
        <source>the node has no valid parent</source>
        <translation>ノードに有効な親がありません</translation>
    </message>
    <message>
        <source>expected a Godot text file, which starts with %1</source>
        <translation>%1 で始まる Godot のテキストファイルが必要です</translation>
    </message>
    <message>
        <source>expected a name and &quot;=&quot; at &quot;%1&quot;</source>
        <translation>&quot;%1&quot; の位置に名前と &quot;=&quot; が必要です</translation>
    </message>
    <message>
        <source>the value at &quot;%1&quot; is missing, or has an unmatched bracket or quote</source>
        <translation>&quot;%1&quot; の値がないか、括弧または引用符が対応していません</translation>
    </message>
    <message>
        <source>the file has format %1, of Godot 3; open and save it in Godot 4</source>
        <translation>ファイルは Godot 3 の形式 %1 です。Godot 4 で開いて保存してください</translation>
    </message>
    <message>
        <source>the file has format %1; expected format 3 or 4, of Godot 4</source>
        <translation>ファイルの形式は %1 です。Godot 4 の形式 3 または 4 が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a binary Godot file. In Godot, open it and choose Save As with the extension .tres, or .tscn for a scene; then assign the new file in place of the old one</source>
        <translation>&quot;%1&quot; は Godot のバイナリファイルです。Godot で開き、拡張子 .tres（シーンは .tscn）で名前を付けて保存してから、古いファイルの代わりに割り当ててください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no TileSet, so its tiles are not shown</source>
        <translation>&quot;%1&quot; には TileSet がないため、タイルは表示されません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not shown, as a level has at most %2 art layers</source>
        <translation>アートレイヤーは最大 %2 枚のため、&quot;%1&quot; は表示されません</translation>
    </message>
    <message>
        <source>cells of &quot;%1&quot; whose tile is not in its TileSet: %2</source>
        <translation>タイルが TileSet にない &quot;%1&quot; のセル: %2</translation>
    </message>
    <message>
        <source>cells of &quot;%1&quot; that are not written, as their tile is not in its TileSet: %2; add the tiles in Godot</source>
        <translation>タイルが TileSet にないため書き込まれない &quot;%1&quot; のセル: %2。Godot でタイルを追加してください</translation>
    </message>
    <message>
        <source>the new layer &quot;%1&quot; is not written, as its TileSet is built into another scene; add the layer in Godot</source>
        <translation>TileSet が別のシーンに組み込まれているため、新しいレイヤー &quot;%1&quot; は書き込まれません。Godot でレイヤーを追加してください</translation>
    </message>
    <message>
        <source>Godot draws the tileset &quot;%1&quot; with no transparent colour and no scaling</source>
        <translation>Godot はタイルセット &quot;%1&quot; を透過色と拡大縮小なしで描画します</translation>
    </message>
    <message>
        <source>Godot rotates tiles only by quarter turns, so other angles are rounded down</source>
        <translation>Godot はタイルを 90 度単位でしか回転できないため、他の角度は切り捨てられます</translation>
    </message>
    <message>
        <source>the answers in &quot;%1&quot; are not applied</source>
        <translation>&quot;%1&quot; の回答は適用されません</translation>
    </message>
    <message>
        <source>answered in %1</source>
        <translation>%1 で回答済み</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot; in this map, so that answer in &quot;%3&quot; is not applied</source>
        <translation>このマップでは &quot;%1&quot; を &quot;%2&quot; にできないため、&quot;%3&quot; のその回答は適用されません</translation>
    </message>
    <message>
        <source>closed: its name marks collision</source>
        <translation>通行不可: 名前が衝突判定を示しています</translation>
    </message>
    <message>
        <source>closed: its name suggests walls, and nothing else in the map marks collision</source>
        <translation>通行不可: 名前が壁を思わせ、マップに他の衝突判定がありません</translation>
    </message>
    <message>
        <source>all other cells are closed: its name marks the walkable ones</source>
        <translation>他のセルはすべて通行不可: 名前が通行可能なセルを示しています</translation>
    </message>
    <message>
        <source>only properties apply: it is a hidden layer of data</source>
        <translation>プロパティのみ適用: 非表示のデータレイヤーです</translation>
    </message>
    <message>
        <source>ignored: it is hidden</source>
        <translation>無視: 非表示です</translation>
    </message>
    <message>
        <source>The only walkable cells</source>
        <translation>ここだけ通行可能</translation>
    </message>
    <message>
        <source>Properties only</source>
        <translation>プロパティのみ</translation>
    </message>
    <message>
        <source>floor %1: from its vertical offset</source>
        <translation>階 %1: 縦のオフセットから</translation>
    </message>
    <message>
        <source>shifted by %1 cells: from its offset</source>
        <translation>%1 セル移動: オフセットから</translation>
    </message>
    <message>
        <source>open: it is the background of a collision layer that fills the map</source>
        <translation>通行可: マップ全体を覆う衝突レイヤーの背景です</translation>
    </message>
    <message>
        <source>Height of a step</source>
        <translation>1 段の高さ</translation>
    </message>
    <message>
        <source>the largest step that fits the map&apos;s heights</source>
        <translation>マップの高さに合う最大の段差</translation>
    </message>
    <message>
        <source>Cells with no tile</source>
        <translation>タイルのないセル</translation>
    </message>
    <message>
        <source>%1% of the tiles were read as closed; if the game differs, the import choices can open a layer or the cells with no tile</source>
        <translation>マスの %1% が通行不可として読み込まれました。ゲームと異なる場合は、インポートの選択でレイヤーやタイルのないセルを通行可にできます</translation>
    </message>
    <message>
        <source>nothing in this map was recognised as an obstacle, so every tile is open; the import choices can mark the layers, terrains or tiles that block</source>
        <translation>このマップでは障害物が認識されなかったため、すべてのマスが通行可能です。インポートの選択で、通れないレイヤー、地形、タイルを指定できます</translation>
    </message>
    <message>
        <source>closed: the name &quot;%1&quot; marks collision</source>
        <translation>通行不可: 名前 &quot;%1&quot; が衝突判定を示しています</translation>
    </message>
    <message>
        <source>closed: %1 is %2</source>
        <translation>通行不可: %1 が %2</translation>
    </message>
    <message>
        <source>open: %1 is %2</source>
        <translation>通行可: %1 が %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 &quot;%3&quot;, which is not true or false</source>
        <translation>&quot;%1&quot; の %2 は &quot;%3&quot; で、true でも false でもありません</translation>
    </message>
    <message>
        <source>cost: %1 is %2</source>
        <translation>コスト: %1 が %2</translation>
    </message>
    <message>
        <source>cost not applied: %1 is %2</source>
        <translation>コストは未適用: %1 が %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 &quot;%3&quot;, and a cost must be a number of at most %4</source>
        <translation>&quot;%1&quot; の %2 は &quot;%3&quot; ですが、コストは %4 以下の数値でなければなりません</translation>
    </message>
    <message>
        <source>height: %1 is %2</source>
        <translation>高さ: %1 が %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 &quot;%3&quot;, and a height must be a number within ±%5</source>
        <translation>&quot;%1&quot; の %2 は &quot;%3&quot; ですが、高さは ±%5 以内の数値でなければなりません</translation>
    </message>
    <message>
        <source>terrain: %1 is %2</source>
        <translation>地形: %1 が %2</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>no terrain: it covers less than half of a cell</source>
        <translation>地形なし: セルの半分未満しか覆っていません</translation>
    </message>
    <message>
        <source>terrain %1: from its terrain set</source>
        <translation>地形 %1: 地形セットから</translation>
    </message>
    <message>
        <source>terrain %1: from its class</source>
        <translation>地形 %1: クラスから</translation>
    </message>
    <message>
        <source>closed: its collision shapes cover %1% of the cell</source>
        <translation>通行不可: 衝突形状がセルの %1% を覆っています</translation>
    </message>
    <message>
        <source>open: its collision shapes cover only %1% of the cell</source>
        <translation>通行可: 衝突形状はセルの %1% しか覆っていません</translation>
    </message>
    <message>
        <source>a run of cells is [y, first x, last x, layer], in ascending order</source>
        <translation>セルの並びは [y, 最初の x, 最後の x, レイヤー] で、昇順です</translation>
    </message>
    <message>
        <source>the conflicts have more than %1 cells in all</source>
        <translation>競合のセルが合計 %1 個を超えています</translation>
    </message>
    <message>
        <source>a conflict has no paths</source>
        <translation>パスのない競合があります</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is nested too deeply</source>
        <translation>項目 &quot;%1&quot; の入れ子が深すぎます</translation>
    </message>
    <message>
        <source>traits cannot have the field &quot;%1&quot;</source>
        <translation>&quot;traits&quot; にフィールド &quot;%1&quot; は指定できません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path relative to the project file</source>
        <translation>&quot;%1&quot; はプロジェクトファイルからの相対パスではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs {name} or {path}, so that each level has its own file</source>
        <translation>レベルごとに別のファイルになるよう、&quot;%1&quot; には {name} か {path} が必要です</translation>
    </message>
    <message>
        <source>the custom types in &quot;%1&quot; cannot be read</source>
        <translation>&quot;%1&quot; のカスタム型を読み込めません</translation>
    </message>
    <message>
        <source>the map&apos;s tilesets have more than %1 tiles in all</source>
        <translation>マップのタイルセットのタイルが合計 %1 個を超えています</translation>
    </message>
    <message>
        <source>the objects cover too many cells, so some are shown on one tile</source>
        <translation>オブジェクトが覆うセルが多すぎるため、一部は 1 マスで表示されます</translation>
    </message>
    <message>
        <source>%1 has no equivalent for these parts of the map: %2</source>
        <translation>%1 には、マップの次の部分に相当するものがありません: %2</translation>
    </message>
    <message>
        <source>elements are nested more than %1 deep</source>
        <translation>要素の入れ子が %1 階層を超えています</translation>
    </message>
    <message>
        <source>the level&apos;s grid is no longer that of the map; export the level as a new map</source>
        <translation>レベルのグリッドがマップと異なります。新しいマップとしてエクスポートしてください</translation>
    </message>
    <message>
        <source>Tiled rotates tiles in steps of %1 degrees, so tiles with other angles are written without their rotation</source>
        <translation>Tiled はタイルを %1 度単位で回転するため、他の角度のタイルは回転なしで書き込まれます</translation>
    </message>
    <message>
        <source>the object&apos;s property &quot;escarp&quot; is damaged</source>
        <translation>オブジェクトのプロパティ &quot;escarp&quot; が壊れています</translation>
    </message>
    <message>
        <source>Entities, with paths as lanes</source>
        <translation>エンティティ（パスはレーン）</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>a tile layer of a map lies on one deck, so &quot;%1&quot; is written without its tiles on other decks; use an art layer for each deck</source>
        <translation>マップのタイルレイヤーは 1 つの足場にしか置けないため、&quot;%1&quot; は他の足場のタイルを除いて書き込まれます。足場ごとにアートレイヤーを分けてください</translation>
    </message>
    <message>
        <source>the map does not embed the tileset that Escarp generated, so it cannot get tiles for new terrains, heights and details</source>
        <translation>Escarp が生成したタイルセットがマップに埋め込まれていないため、新しい地形、高さ、詳細のタイルを追加できません</translation>
    </message>
    <message>
        <source>Tactics RPG tutorial level for Unity</source>
        <translation>Unity 版 Tactics RPG チュートリアルのレベル</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>That of its type</source>
        <translation>タイプと同じ</translation>
    </message>
    <message>
        <source>the lane &quot;%1&quot;</source>
        <translation>レーン &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the %l1 &quot;%2&quot; at %3 is on already, and opens it only when it is turned on</source>
        <translation>%3 の%l1 &quot;%2&quot; はすでにオンで、オンに切り替えたときにしか開きません</translation>
    </message>
    <message>
        <source>%1 is not a placeholder here; expected one of %2</source>
        <translation>%1 はここでは使えないプレースホルダーです。%2 のいずれかを指定してください</translation>
    </message>
    <message>
        <source>%1 has no value until the level is saved</source>
        <translation>レベルを保存するまで %1 には値がありません</translation>
    </message>
    <message>
        <source>the program &quot;%1&quot; is not on the PATH; enter its full path</source>
        <translation>プログラム「%1」が PATH にありません。フルパスを入力してください</translation>
    </message>
    <message>
        <source>%1 does not exist or is not executable</source>
        <translation>%1 は存在しないか、実行できません</translation>
    </message>
    <message>
        <source>the program would read &quot;%1&quot; as an option or a command; rename the level</source>
        <translation>プログラムが「%1」をオプションまたはコマンドとして解釈してしまいます。レベルの名前を変更してください</translation>
    </message>
    <message>
        <source>enter the command that starts your game</source>
        <translation>ゲームを起動するコマンドを入力してください</translation>
    </message>
    <message>
        <source>the working directory %1 does not exist</source>
        <translation>作業ディレクトリ %1 は存在しません</translation>
    </message>
    <message>
        <source>the step must be more than 0, and the range must not end before it starts</source>
        <translation>刻み幅は 0 より大きく、範囲の終点は始点以上にしてください</translation>
    </message>
    <message>
        <source>a sweep has at most %1 values; use a larger step</source>
        <translation>スイープの値は最大 %1 個です。刻み幅を大きくしてください</translation>
    </message>
    <message>
        <source>Cost for %1</source>
        <translation>%1のコスト</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>登れる段差</translation>
    </message>
    <message>
        <source>Damage of %1</source>
        <translation>%1 のダメージ</translation>
    </message>
    <message>
        <source>Healing of %1</source>
        <translation>%1 の回復量</translation>
    </message>
    <message>
        <source>Hit chance of %1</source>
        <translation>%1 の命中率</translation>
    </message>
    <message>
        <source>Range of %1</source>
        <translation>%1 の射程</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Reinforcement with %1</source>
        <translation>%1 を含む増援</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>イベント %1</translation>
    </message>
    <message>
        <source>Survival condition</source>
        <translation>生存条件</translation>
    </message>
    <message>
        <source>the level has no value &quot;%1&quot; to vary</source>
        <translation>レベルに変化させられる値「%1」はありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous; write &quot;%2&quot; or &quot;%3&quot;</source>
        <translation>「%1」はあいまいです。「%2」または「%3」と指定してください</translation>
    </message>
    <message>
        <source>each value must be an integer from %1 to %2</source>
        <translation>各値は %1 から %2 までの整数にしてください</translation>
    </message>
    <message>
        <source>each value must be a number from %1 to %2</source>
        <translation>各値は %1 から %2 までの数値にしてください</translation>
    </message>
    <message>
        <source>this is not the path of a local file; URIs and shares on other hosts are not opened</source>
        <translation>ローカルファイルのパスではありません。URI や他のホストの共有は開きません</translation>
    </message>
    <message>
        <source>another program has the file open; close it there and try again</source>
        <translation>他のプログラムがファイルを開いています。そちらで閉じてから、もう一度試してください</translation>
    </message>
    <message>
        <source>the path names a network share on another host than the level&apos;s; map the share to a drive letter and use that</source>
        <translation>パスがレベルとは別のホストのネットワーク共有を指しています。共有をドライブ文字に割り当てて、それを使ってください</translation>
    </message>
</context>
<context>
    <name>escarp::ActionTable</name>
    <message>
        <source>Import Cost Table</source>
        <translation>コスト表をインポート</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>The cost table was not imported.</source>
        <translation>コスト表をインポートできませんでした。</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1 をインポートしました</translation>
    </message>
    <message>
        <source>Export Cost Table</source>
        <translation>コスト表をエクスポート</translation>
    </message>
    <message>
        <source>Cost table</source>
        <translation>コスト表</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>The cost table was not exported.</source>
        <translation>コスト表をエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>Import Cost Table…</source>
        <translation>コスト表をインポート…</translation>
    </message>
    <message>
        <source>Export Cost Table…</source>
        <translation>コスト表をエクスポート…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Edit Rules…</source>
        <translation>ルールを編集…</translation>
    </message>
    <message>
        <source>Share Rules in a File…</source>
        <translation>ルールをファイルで共有…</translation>
    </message>
    <message>
        <source>Use Shared Rules…</source>
        <translation>共有ルールを使う…</translation>
    </message>
    <message>
        <source>Keep Own Copy of Rules</source>
        <translation>ルールをこのレベル専用にする</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>ブラシを小さく</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>ブラシを大きく</translation>
    </message>
    <message>
        <source>New Level…</source>
        <translation>新規レベル…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>形式を選んでエクスポート…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Pin Range</source>
        <translation>移動範囲を固定</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>次のターン</translation>
    </message>
    <message>
        <source>Put Units Back</source>
        <translation>ユニットを元の位置へ</translation>
    </message>
    <message>
        <source>Show Dash</source>
        <translation>ダッシュ範囲を表示</translation>
    </message>
    <message>
        <source>Search: Explored Cells</source>
        <translation>探索：調べたセル</translation>
    </message>
    <message>
        <source>Search: Next Steps</source>
        <translation>探索：次の一歩</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>選択を反転</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>キャンセル／選択解除</translation>
    </message>
    <message>
        <source>Flip East to West</source>
        <translation>東西に反転</translation>
    </message>
    <message>
        <source>Flip North to South</source>
        <translation>南北に反転</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>時計回りに回転</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>反時計回りに回転</translation>
    </message>
    <message>
        <source>Scatter…</source>
        <translation>散布…</translation>
    </message>
    <message>
        <source>Generate Landscape…</source>
        <translation>地形を自動生成…</translation>
    </message>
    <message>
        <source>Resize or Crop…</source>
        <translation>サイズ変更／切り抜き…</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>ずらす…</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透視</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>クォータービュー</translation>
    </message>
    <message>
        <source>Top-Down</source>
        <translation>真上</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>視点を左に回す</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>視点を右に回す</translation>
    </message>
    <message>
        <source>Frame the Board</source>
        <translation>盤面全体を表示</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>左へスクロール</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>右へスクロール</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>上へスクロール</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>下へスクロール</translation>
    </message>
    <message>
        <source>Grid Lines</source>
        <translation>グリッド線</translation>
    </message>
    <message>
        <source>Coordinate Labels</source>
        <translation>座標を表示</translation>
    </message>
    <message>
        <source>Height Labels</source>
        <translation>高さを表示</translation>
    </message>
    <message>
        <source>Range Cost Labels</source>
        <translation>移動コストを表示</translation>
    </message>
    <message>
        <source>Antialiasing and Shadows</source>
        <translation>アンチエイリアスと影</translation>
    </message>
    <message>
        <source>Layer Below</source>
        <translation>下のレイヤー</translation>
    </message>
    <message>
        <source>Layer Above</source>
        <translation>上のレイヤー</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translation>スタートページ</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>前のレベル</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>ライトテーマ</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>Search Commands…</source>
        <translation>コマンドを検索…</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>キーボードショートカット…</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>脅威範囲</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>視界</translation>
    </message>
    <message>
        <source>Who Arrives First</source>
        <translation>先着マップ</translation>
    </message>
    <message>
        <source>Mirror Differences</source>
        <translation>対称性の差</translation>
    </message>
    <message>
        <source>Chokepoints</source>
        <translation>チョークポイント</translation>
    </message>
    <message>
        <source>Tower Spots</source>
        <translation>タワー候補地</translation>
    </message>
    <message>
        <source>System Language</source>
        <translation>システムの言語</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル（英語）</translation>
    </message>
    <message>
        <source>Tools and Shortcuts</source>
        <translation>ツールとショートカット</translation>
    </message>
    <message>
        <source>About Escarp</source>
        <translation>Escarp について</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Open Backup…</source>
        <translation>バックアップを開く…</translation>
    </message>
    <message>
        <source>Start the Wave</source>
        <translation>ウェーブ開始</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Stop Playing</source>
        <translation>プレイを終了</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度プレイ</translation>
    </message>
    <message>
        <source>Next Unit</source>
        <translation>次のユニット</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>End Turn</source>
        <translation>ターン終了</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>1 手戻る</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>1 手進む</translation>
    </message>
    <message>
        <source>A Turn Back</source>
        <translation>1 ターン戻る</translation>
    </message>
    <message>
        <source>A Turn Forward</source>
        <translation>1 ターン進む</translation>
    </message>
    <message>
        <source>Show Enemy Intents</source>
        <translation>敵の行動予測を表示</translation>
    </message>
    <message>
        <source>Run 1,000 Battles</source>
        <translation>1,000 回戦闘を実行</translation>
    </message>
    <message>
        <source>Edit Combat Rules…</source>
        <translation>戦闘ルールを編集…</translation>
    </message>
    <message>
        <source>Edit Entity Types…</source>
        <translation>エンティティ型を編集…</translation>
    </message>
    <message>
        <source>Edit Prop Types…</source>
        <translation>障害物の型を編集…</translation>
    </message>
    <message>
        <source>Declare Properties…</source>
        <translation>プロパティを宣言…</translation>
    </message>
    <message>
        <source>Previous Turn</source>
        <translation>前のターン</translation>
    </message>
    <message>
        <source>Reset Previewed State</source>
        <translation>プレビューの状態をリセット</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Native 2D View</source>
        <translation>ネイティブ 2D 表示</translation>
    </message>
    <message>
        <source>Show Art</source>
        <translation>アートを表示</translation>
    </message>
    <message>
        <source>All Reference Arrows</source>
        <translation>すべての参照の矢印</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>アート</translation>
    </message>
    <message>
        <source>Add Tileset…</source>
        <translation>タイルセットを追加…</translation>
    </message>
    <message>
        <source>Add Models…</source>
        <translation>モデルを追加…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>How the Map Plays…</source>
        <translation>マップの解釈…</translation>
    </message>
    <message>
        <source>Link to Map…</source>
        <translation>マップに関連付け…</translation>
    </message>
    <message>
        <source>Unlink from Map</source>
        <translation>マップとの関連付けを解除</translation>
    </message>
    <message>
        <source>Unlink from %1</source>
        <translation>%1 との関連付けを解除</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>新しいプロジェクト…</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>プロジェクトを開く…</translation>
    </message>
    <message>
        <source>Project Browser</source>
        <translation>プロジェクトブラウザー</translation>
    </message>
    <message>
        <source>Search All Levels</source>
        <translation>すべてのレベルを検索</translation>
    </message>
    <message>
        <source>Check All</source>
        <translation>すべてチェック</translation>
    </message>
    <message>
        <source>Export All</source>
        <translation>すべてエクスポート</translation>
    </message>
    <message>
        <source>Effect on the Campaign…</source>
        <translation>キャンペーンへの影響…</translation>
    </message>
    <message>
        <source>Add This Level</source>
        <translation>このレベルを追加</translation>
    </message>
    <message>
        <source>Run Scripts</source>
        <translation>スクリプトを実行</translation>
    </message>
    <message>
        <source>Project Settings…</source>
        <translation>プロジェクト設定…</translation>
    </message>
    <message>
        <source>Close Project</source>
        <translation>プロジェクトを閉じる</translation>
    </message>
    <message>
        <source>Reference Image</source>
        <translation>下絵</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg)</source>
        <translation>画像 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Reference Image…</source>
        <translation>下絵…</translation>
    </message>
    <message>
        <source>Show Reference Image</source>
        <translation>下絵を表示</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Show Before</source>
        <translation>変更前を表示</translation>
    </message>
    <message>
        <source>Show Current</source>
        <translation>現在を表示</translation>
    </message>
    <message>
        <source>Show Their Side of Conflicts</source>
        <translation>競合の相手側を表示</translation>
    </message>
    <message>
        <source>Revert Selection</source>
        <translation>選択範囲を戻す</translation>
    </message>
    <message>
        <source>Set Up Git Merging…</source>
        <translation>Git マージを設定…</translation>
    </message>
    <message>
        <source>Pin the Balance</source>
        <translation>バランスを固定</translation>
    </message>
    <message>
        <source>Set the Balance Baseline</source>
        <translation>バランスの基準を設定</translation>
    </message>
    <message>
        <source>Sweep a Value…</source>
        <translation>値をスイープ…</translation>
    </message>
    <message>
        <source>Run in Game</source>
        <translation>ゲームで実行</translation>
    </message>
    <message>
        <source>Stop the Game</source>
        <translation>ゲームを停止</translation>
    </message>
    <message>
        <source>Set Up the Game…</source>
        <translation>ゲームを設定…</translation>
    </message>
</context>
<context>
    <name>escarp::AnalysisCard</name>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>From</source>
        <translation>出発</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到着</translation>
    </message>
    <message>
        <source>Turns to</source>
        <translation>到達ターン</translation>
    </message>
    <message>
        <source>never</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>Cut</source>
        <extracomment>One of several sets of tiles that would block a unit, not the clipboard command.</extracomment>
        <translation>封鎖</translation>
    </message>
</context>
<context>
    <name>escarp::ArtPanel</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 と他 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the terrains that these tiles show.</source>
        <translation>これらのタイルが表す地形を追加してください。</translation>
    </message>
    <message>
        <source>Click or drag where tiles show %1. Shift marks a whole tile, a right click clears.</source>
        <translation>タイルの%1の部分をクリックかドラッグします。Shift でタイル全体、右クリックで解除。</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>セット %1</translation>
    </message>
    <message>
        <source>Joins at</source>
        <translation>接続位置</translation>
    </message>
    <message>
        <source>Corners suit shores, edges suit roads, and both suit a 47-tile blob</source>
        <translation>角は岸に、辺は道に、両方は 47 タイルのセットに向きます</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角の通過</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Corners and edges</source>
        <translation>角と辺</translation>
    </message>
    <message>
        <source>No terrain</source>
        <translation>地形なし</translation>
    </message>
    <message>
        <source>Mark tiles with this</source>
        <translation>これでタイルに印を付ける</translation>
    </message>
    <message>
        <source>Remove from the set</source>
        <translation>セットから除く</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Missing pieces</source>
        <translation>足りないピース</translation>
    </message>
    <message>
        <source>Rotate other tiles</source>
        <translation>他のタイルを回転</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>左右に反転</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>上下に反転</translation>
    </message>
    <message>
        <source>Delete terrain set</source>
        <translation>地形セットを削除</translation>
    </message>
    <message>
        <source>A terrain set says which tiles join up, so that painting a terrain draws its shore or its road.</source>
        <translation>地形セットはどのタイルがつながるかを定めます。地形を塗ると岸や道が描かれます。</translation>
    </message>
    <message>
        <source>Add terrain set</source>
        <translation>地形セットを追加</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>セット</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Use the tiles that are selected in the Art panel</source>
        <translation>アートパネルで選択中のタイルを使う</translation>
    </message>
    <message>
        <source>Select a tile in the Art panel first.</source>
        <translation>先にアートパネルでタイルを選んでください。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>地形セット</translation>
    </message>
    <message>
        <source>Its tiles join up with those of the other terrains of the set</source>
        <translation>タイルはセット内の他の地形のタイルとつながります</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Where two terrains of a set meet, the higher priority spreads onto the other</source>
        <translation>セット内の 2 つの地形が接する所では、優先度の高い方が相手側に広がります</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Implies</source>
        <translation>対応する地形</translation>
    </message>
    <message>
        <source>Painting the tile also paints this terrain</source>
        <translation>このタイルを塗ると、この地形も塗られます</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How often it is chosen among variants: a tile of weight 2 comes twice as often as one of 1</source>
        <translation>バリエーションの中で選ばれる頻度。重み 2 は重み 1 の 2 倍出ます</translation>
    </message>
    <message>
        <source>Top of</source>
        <translation>上面</translation>
    </message>
    <message>
        <source>Side of</source>
        <translation>側面</translation>
    </message>
    <message>
        <source>Sprite of</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上面</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Select tiles to use them for a terrain or as a sprite. Ctrl adds a variant.</source>
        <translation>タイルを選ぶと地形やスプライトに使えます。Ctrl でバリエーションを追加。</translation>
    </message>
    <message>
        <source>The image is now %1 × %2 pixels. The tiles keep the numbers that they had at %3 × %4; for added columns, add the image again.</source>
        <translation>画像は現在 %1 × %2 ピクセルです。タイル番号は %3 × %4 のときのままです。増えた列を使うには画像を追加し直してください。</translation>
    </message>
    <message>
        <source>Use the added rows</source>
        <translation>増えた行を使う</translation>
    </message>
    <message>
        <source>Offset right</source>
        <translation>右オフセット</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>下オフセット</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>%1: tiles of %2 × %3, margin %4, spacing %5</source>
        <translation>%1：タイル %2 × %3、余白 %4、間隔 %5</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>タイルの大きさ</translation>
    </message>
    <message>
        <source>Own pixels</source>
        <translation>元のピクセル</translation>
    </message>
    <message>
        <source>Stretch to cell</source>
        <translation>セルに伸ばす</translation>
    </message>
    <message>
        <source>Fit in cell</source>
        <translation>セルに収める</translation>
    </message>
    <message>
        <source>Reload from Tiled</source>
        <translation>Tiled から再読み込み</translation>
    </message>
    <message>
        <source>Delete tileset</source>
        <translation>タイルセットを削除</translation>
    </message>
    <message>
        <source>Delete it, and erase its tiles from this level</source>
        <translation>削除してこのレベルから消す</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>直交</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>クォータービュー</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>千鳥</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>セルの幅</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>セルの高さ</translation>
    </message>
    <message>
        <source>Hex side</source>
        <translation>ヘックスの辺</translation>
    </message>
    <message>
        <source>In pixels. 0 means half of the cell</source>
        <translation>ピクセル単位。0 はセルの半分です</translation>
    </message>
    <message>
        <source>Height step</source>
        <translation>高さの 1 段</translation>
    </message>
    <message>
        <source>How many pixels one step of height lifts a tile in the native view</source>
        <translation>ネイティブ表示で、高さ 1 段がタイルを持ち上げるピクセル数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Decides which variant of a terrain each cell shows</source>
        <translation>各セルに地形のどのバリエーションが出るかを決めます</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>地形を追加</translation>
    </message>
    <message>
        <source>Use as top of</source>
        <translation>上面に使う</translation>
    </message>
    <message>
        <source>Use as side of</source>
        <translation>側面に使う</translation>
    </message>
    <message>
        <source>Use as sprite of</source>
        <translation>スプライトに使う</translation>
    </message>
</context>
<context>
    <name>escarp::BalancePanel</name>
    <message>
        <source>%1% (%2 to %3)</source>
        <translation>%1%（%2～%3）</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝利</translation>
    </message>
    <message>
        <source>Drawn at round %1</source>
        <translation>%1 ラウンドで引き分け</translation>
    </message>
    <message>
        <source>First to move wins</source>
        <translation>先攻の勝利</translation>
    </message>
    <message>
        <source>%1 reaches its goal</source>
        <translation>%1が目標に到達</translation>
    </message>
    <message>
        <source>The level has changed since this run.</source>
        <translation>この実行の後にレベルが変更されています。</translation>
    </message>
    <message>
        <source>%L1 battles of %2 to %3 rounds, %4 on average. The teams took it in turn to move first. In brackets: 95% confidence.</source>
        <translation>%L1 回の戦闘。%2～%3 ラウンド、平均 %4。先攻は交代制です。かっこ内は 95% 信頼区間。</translation>
    </message>
    <message numerus="yes">
        <source>One wave, which has no luck in it, of %1 s against %n tower(s): those of your last playtest, or else the best spots.</source>
        <translation>
            <numerusform>運の要素がない %1 秒のウェーブ 1 回。タワー %n 基は、前回のテストプレイの配置か、なければ最適な場所です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Where units walk</source>
        <translation>通った場所</translation>
    </message>
    <message>
        <source>Where units die</source>
        <translation>倒れた場所</translation>
    </message>
    <message>
        <source>How the battles ended</source>
        <translation>戦闘の結末</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1 × %2: %3</source>
        <translation>%1 × %2：%3</translation>
    </message>
    <message>
        <source>Not in the baseline</source>
        <translation>基準に含まれていません</translation>
    </message>
    <message>
        <source>No change in any battle</source>
        <translation>どの戦闘にも変化なし</translation>
    </message>
    <message>
        <source>Within noise: %1 (%2 to %3)</source>
        <translation>誤差の範囲内: %1 (%2～%3)</translation>
    </message>
    <message>
        <source>Within noise so far: %1 (%2 to %3)</source>
        <translation>現時点では誤差の範囲内: %1 (%2～%3)</translation>
    </message>
    <message>
        <source>%1 points (%2 to %3)</source>
        <translation>%1 ポイント (%2～%3)</translation>
    </message>
    <message>
        <source>Killed: %1, leaked: %2</source>
        <translation>撃破: %1、突破: %2</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>変化なし</translation>
    </message>
</context>
<context>
    <name>escarp::BaselinePicker</name>
    <message>
        <source>The saved file</source>
        <translation>保存済みのファイル</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>別のファイル…</translation>
    </message>
    <message>
        <source>Another git revision…</source>
        <translation>別の git リビジョン…</translation>
    </message>
    <message>
        <source>Backup of %1</source>
        <translation>%1 のバックアップ</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>A commit, branch or tag, such as HEAD~2</source>
        <translation>コミット、ブランチ、タグ（例: HEAD~2）</translation>
    </message>
    <message>
        <source>Cannot compare with %1: %2</source>
        <translation>%1 と比較できません: %2</translation>
    </message>
    <message>
        <source>Git merging was not set up</source>
        <translation>Git マージは設定されませんでした</translation>
    </message>
    <message>
        <source>escarp-cli is neither beside the editor nor on the PATH.</source>
        <translation>escarp-cli がエディターの隣にも PATH にもありません。</translation>
    </message>
    <message>
        <source>Let git merge levels and rules with Escarp in %1? This changes the repository&apos;s configuration and its .gitattributes.</source>
        <translation>%1 で、git のレベルとルールのマージに Escarp を使いますか？リポジトリの設定と .gitattributes が変更されます。</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>設定する</translation>
    </message>
    <message>
        <source>Git now merges levels with Escarp. Commit %1, and repeat this in every other clone.</source>
        <translation>git は Escarp でレベルをマージするようになりました。%1 をコミットし、他のクローンでも同じ設定をしてください。</translation>
    </message>
    <message>
        <source>The level is not in a git repository, so there are no commits to list.</source>
        <translation>このレベルは git リポジトリにないため、一覧にするコミットがありません。</translation>
    </message>
</context>
<context>
    <name>escarp::BoardOperation</name>
    <message>
        <source>%1 at %2</source>
        <translation>%2 の%1</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>%1の全体</translation>
    </message>
    <message>
        <source>part of %1</source>
        <translation>%1の一部</translation>
    </message>
    <message>
        <source>%1 × %2 cells.</source>
        <translation>%1 × %2 セル。</translation>
    </message>
    <message>
        <source>%1 Removes %2.</source>
        <translation>%1削除されるもの：%2。</translation>
    </message>
    <message>
        <source>The board starts at %1. Everything on it moves along.</source>
        <translation>盤面は %1 から始まります。盤面上のものも一緒に移動します。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln tiles.</source>
        <translation>
            <numerusform>%Ln マス中 %L1 マス。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln マス</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more things</source>
        <translation>
            <numerusform>ほか %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reshapes %Ln tiles.</source>
        <translation>
            <numerusform>%Ln マスを作り直します。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::CampaignImpact</name>
    <message>
        <source>Its stored values change</source>
        <translation>保存されている値が変わります</translation>
    </message>
</context>
<context>
    <name>escarp::CostSheet</name>
    <message>
        <source>Pasted the cost table by its names</source>
        <translation>名前に合わせてコスト表を貼り付けました</translation>
    </message>
</context>
<context>
    <name>escarp::EditorPanels</name>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>escarp::ExportController</name>
    <message>
        <source>The level was not exported.</source>
        <translation>レベルをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>A level has at most %1 export targets.</source>
        <translation>出力先は 1 レベルに %1 個までです。</translation>
    </message>
    <message>
        <source>Export Level</source>
        <translation>レベルをエクスポート</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>何もエクスポートされませんでした</translation>
    </message>
    <message>
        <source>The export targets stay with %1.</source>
        <translation>出力先は %1 に残ります。</translation>
    </message>
    <message>
        <source>%1 was not written: %2</source>
        <translation>%1 を書き出せませんでした：%2</translation>
    </message>
    <message>
        <source>%1 asks to export to files that you have not chosen on this computer:

%2

Write them now, and whenever the level is saved?</source>
        <translation>%1 は、このコンピューターで選んだことのないファイルにエクスポートしようとしています。

%2

今回と、今後レベルを保存するたびに書き出しますか？</translation>
    </message>
    <message>
        <source>Write Them</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>Export to Unity</source>
        <translation>Unity にエクスポート</translation>
    </message>
    <message>
        <source>Enter the guid from your project&apos;s LevelData.cs.meta:</source>
        <translation>プロジェクトの LevelData.cs.meta にある GUID を入力してください：</translation>
    </message>
    <message>
        <source>The export was cancelled</source>
        <translation>エクスポートをキャンセルしました</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 をエクスポート中…</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n file(s)…</source>
        <translation>
            <numerusform>%n 個のファイルをエクスポート中…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was left as it is.</source>
        <translation>%1 はそのままにしました。</translation>
    </message>
    <message>
        <source>%1 is the level&apos;s linked map. File &gt; Save updates it in place.</source>
        <translation>%1 はこのレベルに関連付けられたマップです。ファイル &gt; 保存 で直接更新されます。</translation>
    </message>
</context>
<context>
    <name>escarp::ExportList</name>
    <message>
        <source>Up to date</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>要更新</translation>
    </message>
    <message>
        <source>Needs your consent</source>
        <translation>許可が必要</translation>
    </message>
    <message>
        <source>Cannot be written</source>
        <translation>書き出し不可</translation>
    </message>
</context>
<context>
    <name>escarp::ExternalChangeMonitor</name>
    <message>
        <source>%1 has been moved or deleted</source>
        <translation>%1 は移動または削除されました</translation>
    </message>
    <message>
        <source>Saving writes it again.</source>
        <translation>保存すると再び作成されます。</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and cannot be reloaded</source>
        <translation>%1 は別のプログラムで変更され、再読み込みできません</translation>
    </message>
    <message>
        <source>It is no longer a level file.</source>
        <translation>レベルファイルではなくなっています。</translation>
    </message>
    <message>
        <source>%1 has been changed by another program, and has unsaved changes here.

If you reload it, your version is kept under File &gt; Open Backup.</source>
        <translation>%1 は別のプログラムで変更されましたが、こちらにも未保存の変更があります。

再読み込みしても、こちらの内容は「ファイル &gt; バックアップを開く」に残ります。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>こちらを残す</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 を再読み込みしました</translation>
    </message>
    <message>
        <source>Reloading %1…</source>
        <translation>%1 を再読み込み中…</translation>
    </message>
    <message>
        <source>The level was not reloaded, because your version could not be kept.</source>
        <translation>こちらの内容を残せなかったため、レベルを再読み込みしませんでした。</translation>
    </message>
    <message>
        <source>%1 cannot be reloaded, so the rules here stay as they are</source>
        <translation>%1 を再読み込みできないため、ルールは現在のままです</translation>
    </message>
    <message>
        <source>The shared rules in %1 have been changed, in a way that clashes with your unsaved changes to them.

If you reload them, Undo brings yours back.</source>
        <translation>%1 の共有ルールが変更され、こちらの未保存の変更と競合しています。

再読み込みしても、「元に戻す」でこちらの変更に戻せます。</translation>
    </message>
</context>
<context>
    <name>escarp::FileController</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>無題 %1</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>すべてのレベル</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>レベルを開く</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 を開けませんでした。</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>%1 を開きました</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>レベルを保存</translation>
    </message>
    <message>
        <source>The level was not saved.</source>
        <translation>レベルを保存できませんでした。</translation>
    </message>
    <message>
        <source>A level file&apos;s name ends in .escarp. For other formats, use File &gt; Export As.</source>
        <translation>レベルファイルの拡張子は .escarp です。他の形式には「ファイル &gt; 形式を選んでエクスポート」を使ってください。</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close that first, or choose another name.</source>
        <translation>%1 は別のタブで開いています。先にそのタブを閉じるか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>%1 (backup %2).escarp</source>
        <translation>%1（バックアップ %2）.escarp</translation>
    </message>
    <message>
        <source>The rules could not be read.</source>
        <translation>ルールを読み込めませんでした。</translation>
    </message>
    <message>
        <source>Restored the rules of %1</source>
        <translation>%1 のルールを復元しました</translation>
    </message>
    <message>
        <source>Restore Backup</source>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The backup was not restored.</source>
        <translation>バックアップは復元されませんでした。</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>%1 を復元しました</translation>
    </message>
    <message>
        <source>Keep %1 linked to %2?

A linked level writes its changes to that map, now and at each save. An unlinked one is a complete copy, and leaves the map as it is.</source>
        <translation>%1 を %2 に関連付けたままにしますか？

関連付けたレベルは、今回と今後の保存のたびに変更をマップへ書き込みます。解除したレベルは完全なコピーとなり、マップは変更されません。</translation>
    </message>
    <message>
        <source>Keep Linked</source>
        <translation>関連付けを維持</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>関連付けを解除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>escarp::FilterListModel</name>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 を開く</translation>
    </message>
</context>
<context>
    <name>escarp::FindingList</name>
    <message>
        <source>New problem: %1</source>
        <translation>新しい問題: %1</translation>
    </message>
    <message>
        <source>No longer a problem: %1</source>
        <translation>解消された問題: %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>他 %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::Form</name>
    <message>
        <source>Everyone</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>通行可</translation>
    </message>
    <message>
        <source>Pass only</source>
        <translation>通過のみ</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>通行不可</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜め移動</translation>
    </message>
    <message>
        <source>What a diagonal step costs, against a straight one</source>
        <translation>縦横の 1 歩に対する、斜め 1 歩のコスト</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>同じ</translation>
    </message>
    <message>
        <source>× 1.5</source>
        <translation>× 1.5</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>ユークリッド距離</translation>
    </message>
    <message>
        <source>Alternating 1, 2</source>
        <translation>1、2 を交互に</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角の通過</translation>
    </message>
    <message>
        <source>Which cells beside a diagonal step must be free</source>
        <translation>斜めに進むとき、両脇のどのセルが空いている必要があるか</translation>
    </message>
    <message>
        <source>Both sides free</source>
        <translation>両側とも空き</translation>
    </message>
    <message>
        <source>One side free</source>
        <translation>片側が空き</translation>
    </message>
    <message>
        <source>Cut freely</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Leftover</source>
        <translation>余り</translation>
    </message>
    <message>
        <source>What becomes of points that are left at the end of a turn</source>
        <translation>ターン終了時に余ったポイントの扱い</translation>
    </message>
    <message>
        <source>Points are kept</source>
        <translation>持ち越す</translation>
    </message>
    <message>
        <source>Points are lost</source>
        <translation>失われる</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>With the Lane tool, click each waypoint in turn, and last the exit.</source>
        <translation>レーンツールで経由点を順にクリックし、最後に出口をクリックします。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Swap spawn and exit</source>
        <translation>出現地点と出口を入れ替える</translation>
    </message>
    <message>
        <source>Team: %1</source>
        <translation>チーム：%1</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Delete, and move its units to</source>
        <translation>削除してユニットを移す</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Rows run</source>
        <translation>行の向き</translation>
    </message>
    <message>
        <source>Match your game, so that the board does not look mirrored</source>
        <translation>盤面が反転して見えないよう、ゲームに合わせてください</translation>
    </message>
    <message>
        <source>North (Unity)</source>
        <translation>北（Unity）</translation>
    </message>
    <message>
        <source>South (Godot, Tiled)</source>
        <translation>南（Godot、Tiled）</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>1 段の高さ</translation>
    </message>
    <message>
        <source>World units per height step; a tile is 1 across</source>
        <translation>1 段あたりのワールド単位。1 マスの幅が 1 です</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>両方向</translation>
    </message>
    <message>
        <source>Only to %1</source>
        <translation>%1 への一方通行</translation>
    </message>
    <message>
        <source>There are more links. Select fewer tiles to see them.</source>
        <translation>ほかにもリンクがあります。選択するマスを減らすと表示されます。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>カスタムプロパティ</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Yes/no</source>
        <translation>はい／いいえ</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>A value of your own, which exports carry to the game</source>
        <translation>エクスポートでゲームに渡される独自の値</translation>
    </message>
    <message>
        <source>Property name</source>
        <translation>プロパティ名</translation>
    </message>
    <message>
        <source>Tiles: %L1</source>
        <translation>%L1 マス</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Paint it</source>
        <translation>この領域を塗る</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
    <message>
        <source>There is no terrain yet. Add one in the palette.</source>
        <translation>地形がまだありません。パレットで追加してください。</translation>
    </message>
    <message>
        <source>Its id in files stays “%1”</source>
        <translation>ファイル内の ID は「%1」のままです</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Only how the editor draws it</source>
        <translation>エディターでの表示だけに影響します</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>森</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>村</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>建設可能</translation>
    </message>
    <message>
        <source>Towers may stand on it. The Buildable tool marks single tiles</source>
        <translation>タワーを建てられます。マス単位では建設可能ツールで指定します</translation>
    </message>
    <message>
        <source>Cost and passability</source>
        <translation>コストと通行可否</translation>
    </message>
    <message>
        <source>Paid on entering a tile. A movement type follows Everyone until it has a value of its own.</source>
        <translation>マスに入るときに消費します。値のない移動タイプは「共通」に従います。</translation>
    </message>
    <message>
        <source>Delete, and replace with</source>
        <translation>削除して置き換える</translation>
    </message>
    <message>
        <source>It could not stop here: %1.</source>
        <translation>ここには止まれません：%1。</translation>
    </message>
    <message>
        <source>Pin its range</source>
        <translation>移動範囲を固定</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 hexes, %Ln tiles</source>
        <translation>
            <numerusform>%1 × %2 ヘックス、%Ln マス</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 squares, %Ln tiles</source>
        <translation>
            <numerusform>%1 × %2 の正方形グリッド、%Ln マス</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>In percent</source>
        <translation>パーセント</translation>
    </message>
    <message>
        <source>Its corner of the weapon triangle, which is under Rules, Combat</source>
        <translation>3 すくみでの種類。「ルール」の「戦闘」で設定します</translation>
    </message>
    <message>
        <source>Most range</source>
        <translation>最大射程</translation>
    </message>
    <message>
        <source>In cells; 1 is adjacent</source>
        <translation>マス数。1 は隣接</translation>
    </message>
    <message>
        <source>Least range</source>
        <translation>最小射程</translation>
    </message>
    <message>
        <source>With 2, it cannot hit an adjacent unit</source>
        <translation>2 にすると隣のユニットには当たりません</translation>
    </message>
    <message>
        <source>Needs line of sight</source>
        <translation>射線が必要</translation>
    </message>
    <message>
        <source>Higher ground, walls and props block it</source>
        <translation>高い地面、壁、障害物が射線をさえぎります</translation>
    </message>
    <message>
        <source>%1 (equipped)</source>
        <translation>%1（装備中）</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Once in a battle</source>
        <translation>1 回の戦闘で 1 度だけ</translation>
    </message>
    <message>
        <source>Equip at the start</source>
        <translation>最初に装備する</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>アイテムを追加</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Healing vial</source>
        <translation>傷薬</translation>
    </message>
    <message>
        <source>Vial</source>
        <translation>傷薬</translation>
    </message>
    <message>
        <source>Weapon triangle</source>
        <translation>武器の 3 すくみ</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1は%2に有利</translation>
    </message>
    <message>
        <source>New kind</source>
        <translation>種類を追加</translation>
    </message>
    <message>
        <source>Sword, say</source>
        <translation>例：剣</translation>
    </message>
    <message>
        <source>Delete a kind</source>
        <translation>種類を削除</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>± damage</source>
        <translation>± ダメージ</translation>
    </message>
    <message>
        <source>Added when a weapon beats the target&apos;s, and taken off when it is beaten</source>
        <translation>武器が有利なら加算され、不利なら減算されます</translation>
    </message>
    <message>
        <source>± hit chance</source>
        <translation>± 命中率</translation>
    </message>
    <message>
        <source>In percent: added when a weapon beats the target&apos;s, and taken off when it is beaten</source>
        <translation>パーセント。武器が有利なら加算され、不利なら減算されます</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>ラウンド上限</translation>
    </message>
    <message>
        <source>Rounds after which a battle is a draw</source>
        <translation>このラウンド数で引き分けになります</translation>
    </message>
    <message>
        <source>Pincer attacks</source>
        <translation>挟み撃ち</translation>
    </message>
    <message>
        <source>An ally on the target&apos;s far side strikes too</source>
        <translation>相手の反対側にいる味方も攻撃します</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>タワー</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>In tiles, from centre to centre</source>
        <translation>中心から中心までのマス数</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>攻撃間隔</translation>
    </message>
    <message>
        <source>Seconds between two shots</source>
        <translation>次の射撃までの秒数</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最大数</translation>
    </message>
    <message>
        <source>Trial towers at once. One more moves the oldest</source>
        <translation>同時に置ける試験タワーの数。超えると最も古いものが移動します</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed gives the same luck. Another starts the battle again</source>
        <translation>同じシードなら運も同じです。変更すると戦闘をやり直します</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>A change here is for this trial only. Select a lane while editing to keep one.</source>
        <translation>ここでの変更は今回のテストだけに有効です。残すには、編集中にレーンを選択してください。</translation>
    </message>
    <message>
        <source>Fill the best spots</source>
        <translation>最適な場所に配置</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>すべて撤去</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>The skirmish</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>The wave</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>ゲーム速度</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Taken off the damage of each hit on a unit that stands here</source>
        <translation>ここにいるユニットが受けるダメージから毎回差し引かれます</translation>
    </message>
    <message>
        <source>It has nowhere to go, so it will attack. Mark an objective with the Region tool.</source>
        <translation>向かう先がないため攻撃します。領域ツールで目標を指定してください。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 の%1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%2 から %3 への%1</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>難所</translation>
    </message>
    <message>
        <source>What a diagonal step into terrain that costs more than 1 costs, against a straight one</source>
        <translation>コストが 1 を超える地形へ斜めに入るときの、直進に対するコスト</translation>
    </message>
    <message>
        <source>Solids block</source>
        <translation>障害物が妨げる</translation>
    </message>
    <message>
        <source>Analysis treats each tile as an objective that all teams contest</source>
        <translation>分析では各マスを全チームが争う目標として扱います</translation>
    </message>
    <message>
        <source>Blocks corners</source>
        <translation>角を塞ぐ</translation>
    </message>
    <message>
        <source>Where it is closed, no diagonal step or horizontal leap passes it. Turn it off for lava or water</source>
        <translation>通行不可のとき、斜め移動も水平跳躍も通れません。溶岩や水ではオフにします</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>設定先</translation>
    </message>
    <message>
        <source>A yes/no property. Using the entity sets it, and it cannot be used again</source>
        <translation>はい／いいえのプロパティ。使うとオンになり、再び使うことはできません</translation>
    </message>
    <message>
        <source>A whole number: the damage that breaks it</source>
        <translation>整数：壊すのに必要なダメージ</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>所持者</translation>
    </message>
    <message>
        <source>A reference to the unit or entity that holds it</source>
        <translation>これを持つユニットかエンティティへの参照</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>必要なもの</translation>
    </message>
    <message>
        <source>A reference to an entity that the unit or an ally must hold</source>
        <translation>ユニットか味方が持つ必要のあるエンティティへの参照</translation>
    </message>
    <message>
        <source>Sealed by</source>
        <translation>封印</translation>
    </message>
    <message>
        <source>A yes/no property. While it is set, only another entity or an event can use it</source>
        <translation>はい／いいえのプロパティ。オンの間は、他のエンティティかイベントでのみ作動します</translation>
    </message>
    <message>
        <source>Also triggers</source>
        <translation>連動先</translation>
    </message>
    <message>
        <source>References to the entities that are used along with it</source>
        <translation>一緒に作動するエンティティへの参照</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>新しいプロパティ</translation>
    </message>
    <message>
        <source>“%1” is not a property of the type that “%2” needs.</source>
        <translation>「%1」は「%2」に必要な型のプロパティではありません。</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>How units act on it in a playtest, and what the checks assume</source>
        <translation>テストプレイでのユニットの扱い方と、検査での前提</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>無視する</translation>
    </message>
    <message>
        <source>Collect it</source>
        <translation>拾う</translation>
    </message>
    <message>
        <source>Use it from beside</source>
        <translation>隣から使う</translation>
    </message>
    <message>
        <source>Visit it</source>
        <translation>訪れる</translation>
    </message>
    <message>
        <source>Attack it</source>
        <translation>攻撃する</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>The first effect whose condition holds applies</source>
        <translation>条件を満たす最初の効果が適用されます</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Effect %1</source>
        <translation>効果 %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>視線を遮る</translation>
    </message>
    <message>
        <source>Add an effect on movement or sight</source>
        <translation>移動や視線への効果を追加</translation>
    </message>
    <message>
        <source>Counterattacks</source>
        <translation>反撃</translation>
    </message>
    <message>
        <source>A target that survives strikes back, if it has a weapon in range</source>
        <translation>生き残った標的は、射程内の武器があれば反撃します</translation>
    </message>
    <message>
        <source>Rout the enemy</source>
        <translation>敵の全滅</translation>
    </message>
    <message>
        <source>Defeat a unit</source>
        <translation>ユニットの撃破</translation>
    </message>
    <message>
        <source>Seize</source>
        <translation>制圧</translation>
    </message>
    <message>
        <source>Escape</source>
        <comment>win condition</comment>
        <translation>離脱</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>防衛</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Must</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>With</source>
        <translation>担当</translation>
    </message>
    <message>
        <source>How many must escape. 0 is all that are alive</source>
        <translation>離脱が必要な数。0 は生存者全員です</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>It wins when this turn ends</source>
        <translation>このターンが終わると勝利します</translation>
    </message>
    <message>
        <source>%1: %L2 selected</source>
        <translation>%1：%L2 個を選択中</translation>
    </message>
    <message>
        <source>Entities: %L1 selected</source>
        <translation>エンティティ：%L1 個を選択中</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The name that your game and the command line know it by. References follow a change</source>
        <translation>ゲームとコマンドラインで使う名前。変更すると参照も追従します</translation>
    </message>
    <message>
        <source>The schedule replaces the count and spacing of each lane.</source>
        <translation>スケジュールが各レーンの数と間隔に優先します。</translation>
    </message>
    <message>
        <source>The rules have no type “%1”. Its values are kept, and it has no effect.</source>
        <translation>ルールに型「%1」がありません。値は保持されますが、効果はありません。</translation>
    </message>
    <message>
        <source>Stops: %L1</source>
        <translation>経由点：%L1</translation>
    </message>
    <message>
        <source>Edit its tiles</source>
        <translation>マスを編集</translation>
    </message>
    <message>
        <source>Edit its stops</source>
        <translation>経由点を編集</translation>
    </message>
    <message>
        <source>Referred to by</source>
        <translation>参照元</translation>
    </message>
    <message>
        <source>And %L1 more. Search the outline for its id to list them.</source>
        <translation>他 %L1 件。アウトラインで ID を検索すると一覧できます。</translation>
    </message>
    <message>
        <source>Of</source>
        <comment>a property of an entity</comment>
        <translation>対象</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Set a property</source>
        <translation>プロパティを設定</translation>
    </message>
    <message>
        <source>Change tiles</source>
        <translation>マスを変更</translation>
    </message>
    <message>
        <source>Spawn a group</source>
        <translation>グループを出現</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>戦闘を終了</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>変化後の値</translation>
    </message>
    <message>
        <source>By team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Any team</source>
        <translation>任意のチーム</translation>
    </message>
    <message>
        <source>By unit</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Of</source>
        <comment>the tiles of a region</comment>
        <translation>対象</translation>
    </message>
    <message>
        <source>A region, or an entity for the tiles under it</source>
        <translation>領域、またはエンティティ（その下のマス）</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>There is no group yet. Select units, and name their group under Arrival.</source>
        <translation>グループがまだありません。ユニットを選択し、［到着］でグループ名を付けてください。</translation>
    </message>
    <message>
        <source>Run this action earlier</source>
        <translation>このアクションを先に実行</translation>
    </message>
    <message>
        <source>Remove this action</source>
        <translation>このアクションを削除</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>To</source>
        <comment>set a property to a value</comment>
        <translation>値</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>勝者</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>A turn starts</source>
        <translation>ターン開始</translation>
    </message>
    <message>
        <source>A unit enters</source>
        <translation>ユニットが入る</translation>
    </message>
    <message>
        <source>A unit uses</source>
        <translation>ユニットが使う</translation>
    </message>
    <message>
        <source>A unit defeats</source>
        <translation>ユニットが倒す</translation>
    </message>
    <message>
        <source>A property changes</source>
        <translation>プロパティが変わる</translation>
    </message>
    <message>
        <source>And on every later turn</source>
        <translation>以降の毎ターンも</translation>
    </message>
    <message>
        <source>Every time, not just once</source>
        <translation>一度だけでなく毎回</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>アクションを追加</translation>
    </message>
    <message>
        <source>Cost and passability. One that is not set stays that of the tile</source>
        <translation>コストと通行可否。未設定の項目はマスのままです</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>Movement type</source>
        <translation>移動タイプ</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Allied with %1</source>
        <translation>%1と同盟</translation>
    </message>
    <message>
        <source>Allies do not fight each other, share keys, and win or lose together</source>
        <translation>同盟同士は戦わず、鍵を共有し、勝敗を共にします</translation>
    </message>
    <message>
        <source>%1 of %2 holds %3</source>
        <translation>%2の%1が%3を所持</translation>
    </message>
    <message numerus="yes">
        <source>Round %1: %n unit(s) of %2 will arrive</source>
        <translation>
            <numerusform>ラウンド %1：%2のユニット %n 体が到着</numerusform>
        </translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>A click places</source>
        <translation>配置する型</translation>
    </message>
    <message>
        <source>List</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Select its units</source>
        <translation>そのユニットを選択</translation>
    </message>
    <message>
        <source>Any unit</source>
        <translation>任意のユニット</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>範囲攻撃</translation>
    </message>
    <message>
        <source>A shot also damages the creeps within this many tiles of its target</source>
        <translation>標的からこのマス数以内のクリープにもダメージを与えます</translation>
    </message>
    <message>
        <source>Fires at</source>
        <translation>攻撃対象</translation>
    </message>
    <message>
        <source>A creep is in the air if its type ignores towers</source>
        <translation>タワーを無視する兵種のクリープは空中扱いです</translation>
    </message>
    <message>
        <source>All creeps</source>
        <translation>全クリープ</translation>
    </message>
    <message>
        <source>Ground creeps</source>
        <translation>地上クリープ</translation>
    </message>
    <message>
        <source>Air creeps</source>
        <translation>空中クリープ</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>タワー %1</translation>
    </message>
    <message>
        <source>The lane&apos;s</source>
        <translation>レーンの値</translation>
    </message>
    <message>
        <source>Each lane of that creep</source>
        <translation>そのクリープの全レーン</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>ウェーブ %1</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>In seconds</source>
        <translation>秒単位</translation>
    </message>
    <message>
        <source>Creep</source>
        <translation>クリープ</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Creeps on each lane</source>
        <translation>各レーンのクリープ数</translation>
    </message>
    <message>
        <source>Seconds between two creeps</source>
        <translation>クリープが出る間隔（秒）</translation>
    </message>
    <message>
        <source>This wave sends nothing. Select its lane and switch this creep on.</source>
        <translation>このウェーブは何も送りません。レーンを選択してこのクリープをオンにしてください。</translation>
    </message>
    <message>
        <source>Remove wave %1</source>
        <translation>ウェーブ %1 を削除</translation>
    </message>
    <message>
        <source>Add a tower type</source>
        <translation>タワーの型を追加</translation>
    </message>
    <message>
        <source>As a creep</source>
        <translation>クリープとして</translation>
    </message>
    <message>
        <source>Movement points a second</source>
        <translation>1 秒あたりの移動ポイント</translation>
    </message>
    <message>
        <source>Schedule of waves</source>
        <translation>ウェーブのスケジュール</translation>
    </message>
    <message>
        <source>Without a schedule, each lane sends its own wave at once.</source>
        <translation>スケジュールがなければ、各レーンが自身のウェーブをすぐに送ります。</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>ウェーブを追加</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1のコピー</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Replace with %1</source>
        <translation>%1に置き換える</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Of new entities. Those on the board keep theirs</source>
        <translation>新しいエンティティに適用。盤面にあるものは変わりません</translation>
    </message>
    <message>
        <source>On a tile</source>
        <translation>マスの上</translation>
    </message>
    <message>
        <source>On an edge</source>
        <translation>辺の上</translation>
    </message>
    <message>
        <source>An area</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>A path</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>占有サイズ</translation>
    </message>
    <message>
        <source>Cells a side</source>
        <translation>一辺のマス数</translation>
    </message>
    <message>
        <source>Snaps into walls</source>
        <translation>壁にスナップ</translation>
    </message>
    <message>
        <source>One that is dropped on a wall takes that edge</source>
        <translation>壁の上に置くと、その辺に配置されます</translation>
    </message>
    <message>
        <source>Restore the built-in definition</source>
        <translation>組み込みの定義に戻す</translation>
    </message>
    <message>
        <source>Delete with its entities in this level</source>
        <translation>このレベルのエンティティごと削除</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>Pick one, or type the name of any Material icon</source>
        <translation>選ぶか、Material アイコンの名前を入力します</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>レバー</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>House</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>In the game export</source>
        <translation>ゲーム出力に含める</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>茂み</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>樽</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>Delete, and clear its tiles</source>
        <translation>削除してマスから除く</translation>
    </message>
    <message>
        <source>Movement and sight</source>
        <translation>移動と視線</translation>
    </message>
    <message>
        <source>A cost or passability that is not set is that of the terrain.</source>
        <translation>未設定のコストや通行可否は地形のものになります。</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>攻撃補正</translation>
    </message>
    <message>
        <source>Added to the damage of its hits</source>
        <translation>与えるダメージに加算されます</translation>
    </message>
    <message>
        <source>Taken off the damage of each hit on it</source>
        <translation>受けるダメージから差し引かれます</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>固有</translation>
    </message>
    <message>
        <source>Those of its type</source>
        <translation>兵種のもの</translation>
    </message>
    <message>
        <source>On turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>With 1, it is there from the start</source>
        <translation>1 なら最初から盤面にいます</translation>
    </message>
    <message>
        <source>In group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>It arrives when an event spawns this group</source>
        <translation>イベントがこのグループを出現させると到着します</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動力</translation>
    </message>
    <message>
        <source>Own items</source>
        <translation>固有のアイテム</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン %1</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>所持品</translation>
    </message>
    <message>
        <source>Leave it on the board</source>
        <translation>盤面に置く</translation>
    </message>
    <message>
        <source>Give a key</source>
        <translation>鍵を渡す</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Pick on the board</source>
        <translation>盤面で選ぶ</translation>
    </message>
    <message>
        <source>Own stats</source>
        <translation>固有の能力値</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>所持品</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>到着</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>見つかりません：%1</translation>
    </message>
    <message>
        <source>Pick another on the board…</source>
        <translation>盤面で別のものを選ぶ…</translation>
    </message>
    <message>
        <source>No options</source>
        <translation>選択肢なし</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>Multi-line</source>
        <translation>複数行</translation>
    </message>
    <message>
        <source>Enum</source>
        <translation>列挙</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message numerus="yes">
        <source>%Ln items</source>
        <translation>
            <numerusform>%Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the first %1 items are shown.</source>
        <translation>最初の %1 件だけを表示しています。</translation>
    </message>
    <message>
        <source>The stored value “%1” has the wrong type or is out of range. It has no effect, and is kept until you edit this field.</source>
        <translation>保存された値「%1」は型が違うか範囲外です。効果はなく、この欄を編集するまで保持されます。</translation>
    </message>
    <message>
        <source>Winning and losing</source>
        <translation>勝利と敗北</translation>
    </message>
    <message>
        <source>Each team wins by defeating every enemy.</source>
        <translation>各チームは敵を全滅させると勝利します。</translation>
    </message>
    <message>
        <source>A team loses when it and its allies have no units left.</source>
        <translation>自チームと同盟のユニットがいなくなると敗北します。</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>An event opens a door, changes tiles, spawns a group or ends the battle.</source>
        <translation>イベントは扉を開く、マスを変える、グループを出現させる、戦闘を終えるなどを行います。</translation>
    </message>
    <message>
        <source>No units</source>
        <translation>ユニットなし</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>増援</translation>
    </message>
    <message>
        <source>Select units, and give them a turn or a group under Arrival.</source>
        <translation>ユニットを選択し、［到着］でターンかグループを指定してください。</translation>
    </message>
    <message>
        <source>Tower defence</source>
        <translation>タワーディフェンス</translation>
    </message>
    <message>
        <source>Scheduled waves: %1</source>
        <translation>予定されたウェーブ：%1</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>フィット</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Stands on a tile</source>
        <translation>マスの上に立つ</translation>
    </message>
    <message>
        <source>Top of a tile</source>
        <translation>マスの上面</translation>
    </message>
    <message>
        <source>Column under a tile</source>
        <translation>マスの下の柱</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>スロープ</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>拡大率</translation>
    </message>
    <message>
        <source>Tiles per unit of the file</source>
        <translation>ファイルの 1 単位あたりのマス数</translation>
    </message>
    <message>
        <source>Kit scale</source>
        <translation>キットの拡大率</translation>
    </message>
    <message>
        <source>Scales every model of the kit in proportion</source>
        <translation>キットの全モデルを同じ比率で拡大縮小します</translation>
    </message>
    <message>
        <source>Degrees anticlockwise. A figure faces side 1, and a ramp rises towards it</source>
        <translation>反時計回りの角度。人形は辺 1 を向き、スロープはその方向へ上ります</translation>
    </message>
    <message>
        <source>Pivot %1</source>
        <translation>ピボット %1</translation>
    </message>
    <message>
        <source>The point of the file that lies at the centre of the tile&apos;s surface</source>
        <translation>マスの表面の中心に来る、ファイル内の点</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How often it is chosen among the models that fit equally well</source>
        <translation>同じくらい合うモデルの中で選ばれる頻度</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>辺 %1</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>%1 と %2 の間</translation>
    </message>
    <message>
        <source>Kit: %1</source>
        <translation>キット：%1</translation>
    </message>
    <message>
        <source>Fit the kit again</source>
        <translation>キットを再フィット</translation>
    </message>
    <message>
        <source>Measures the files afresh, and replaces your changes to fits and connections</source>
        <translation>ファイルを測り直し、フィットと接続への変更を置き換えます</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>このモデル</translation>
    </message>
    <message>
        <source>The whole kit</source>
        <translation>キット全体</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>通れない壁</translation>
    </message>
    <message>
        <source>That can be crossed</source>
        <translation>越えられる壁</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>A new terrain</source>
        <translation>新しい地形</translation>
    </message>
    <message>
        <source>Connects as</source>
        <translation>接続の種類</translation>
    </message>
    <message>
        <source>The connection that tiles of this terrain show towards each other</source>
        <translation>この地形のマス同士が見せる接続</translation>
    </message>
    <message>
        <source>Runs into</source>
        <translation>つながる先</translation>
    </message>
    <message>
        <source>Other terrains that it connects to, as a river does to the sea</source>
        <translation>川が海につながるように、接続する他の地形</translation>
    </message>
    <message>
        <source>Return it to the greybox</source>
        <translation>グレーボックスに戻す</translation>
    </message>
    <message>
        <source>Use it for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>How level files and your game name it</source>
        <translation>レベルファイルとゲームで使われる名前</translation>
    </message>
    <message>
        <source>Find usages in the project</source>
        <translation>プロジェクト内の使用箇所を検索</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>下絵</translation>
    </message>
    <message>
        <source>A PNG or JPEG sketch to trace. It is not exported</source>
        <translation>なぞるための PNG または JPEG の下絵。エクスポートされません</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Opacity (%)</source>
        <translation>不透明度 (%)</translation>
    </message>
    <message>
        <source>Width in tiles</source>
        <translation>幅（マス）</translation>
    </message>
    <message>
        <source>Centre X</source>
        <translation>中心 X</translation>
    </message>
    <message>
        <source>Centre Y</source>
        <translation>中心 Y</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>In height steps. Higher tiles cover the image</source>
        <translation>高さの段数。これより高いマスは画像を隠します</translation>
    </message>
    <message>
        <source>Fit to the board</source>
        <translation>盤面に合わせる</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>画像を削除</translation>
    </message>
    <message>
        <source>Delete with its entities</source>
        <translation>エンティティごと削除</translation>
    </message>
</context>
<context>
    <name>escarp::GameLauncher</name>
    <message>
        <source>The game was not started: the export failed</source>
        <translation>エクスポートに失敗したため、ゲームを起動しませんでした</translation>
    </message>
    <message>
        <source>Exporting for the game…</source>
        <translation>ゲーム用にエクスポート中…</translation>
    </message>
    <message>
        <source>Exported to the running game</source>
        <translation>実行中のゲームにエクスポートしました</translation>
    </message>
    <message>
        <source>Started %1. Each save updates its export.</source>
        <translation>%1 を起動しました。保存のたびにエクスポートが更新されます。</translation>
    </message>
    <message>
        <source>The level was saved, but the game&apos;s export was not updated</source>
        <translation>レベルは保存されましたが、ゲーム用のエクスポートは更新されませんでした</translation>
    </message>
</context>
<context>
    <name>escarp::GameProcess</name>
    <message>
        <source>The game could not be started</source>
        <translation>ゲームを起動できませんでした</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>出力はありませんでした。</translation>
    </message>
    <message>
        <source>Full output: %1</source>
        <translation>すべての出力: %1</translation>
    </message>
    <message>
        <source>The game crashed</source>
        <translation>ゲームがクラッシュしました</translation>
    </message>
    <message>
        <source>The game exited with code %1</source>
        <translation>ゲームはコード %1 で終了しました</translation>
    </message>
</context>
<context>
    <name>escarp::GameSetup</name>
    <message>
        <source>Kept on this computer only, for levels that have not been saved.</source>
        <translation>未保存のレベル用に、このコンピューターにのみ保存されます。</translation>
    </message>
    <message>
        <source>Kept on this computer only, for %1</source>
        <translation>%1 用に、このコンピューターにのみ保存されます</translation>
    </message>
    <message>
        <source>Choose the Game</source>
        <translation>ゲームを選択</translation>
    </message>
</context>
<context>
    <name>escarp::ImpactPanel</name>
    <message>
        <source>Rename “%1” to “%2”?</source>
        <translation>「%1」を「%2」に変更しますか？</translation>
    </message>
    <message>
        <source>Change the type of “%1”?</source>
        <translation>「%1」の型を変更しますか？</translation>
    </message>
    <message>
        <source>Replace “%1” with “%2”?</source>
        <translation>「%1」を「%2」に置き換えますか？</translation>
    </message>
    <message>
        <source>Delete “%1” wherever it is used?</source>
        <translation>「%1」をすべての使用箇所から削除しますか？</translation>
    </message>
    <message>
        <source>Effect of the unsaved rule changes</source>
        <translation>未保存のルール変更の影響</translation>
    </message>
    <message>
        <source>Levels affected: %1 of %2</source>
        <translation>影響するレベル: %2 件中 %1 件</translation>
    </message>
    <message>
        <source>problems gained: %1</source>
        <translation>増えた問題: %1</translation>
    </message>
    <message>
        <source>problems lost: %1</source>
        <translation>減った問題: %1</translation>
    </message>
    <message>
        <source>travel times changed: %1</source>
        <translation>所要時間の変化: %1</translation>
    </message>
</context>
<context>
    <name>escarp::IntentOverlay</name>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>escarp::LevelDocument</name>
    <message>
        <source>%1 uses a terrain or a type that the shared rules no longer have. Its Problems list shows where.</source>
        <translation>%1 は共有ルールにない地形や種類を使っています。場所は問題の一覧に表示されます。</translation>
    </message>
    <message>
        <source>The shared rules stay as they are: another level or program has changed the same setting since, or uses what this step would remove.</source>
        <translation>共有ルールはそのままです。別のレベルやプログラムが同じ設定を変更したか、この操作で削除されるものを使っています。</translation>
    </message>
    <message>
        <source>These rules are shared. A change affects every level that uses %1.</source>
        <translation>このルールは共有されています。変更は %1 を使うすべてのレベルに影響します。</translation>
    </message>
    <message>
        <source>This removed a terrain or a type that %1 has. Once you save, a closed level that uses it will not know it.</source>
        <translation>%1 にある地形や種類が削除されました。保存すると、それを使っている閉じたレベルでは不明な項目になります。</translation>
    </message>
    <message>
        <source>%1 keeps the replacement on tiles that were edited or shifted since: %2. Undo there to get the original back.</source>
        <translation>%1 では、その後に編集または移動したマスが置き換え後のままです：%2。元に戻すには、そのレベルで操作を取り消してください。</translation>
    </message>
</context>
<context>
    <name>escarp::LevelImport</name>
    <message>
        <source>Import mapping</source>
        <translation>インポート対応表</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Load Mapping</source>
        <translation>対応表を読み込む</translation>
    </message>
    <message>
        <source>The mapping was not loaded.</source>
        <translation>対応表を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Save Mapping</source>
        <translation>対応表を保存</translation>
    </message>
    <message>
        <source>The mapping was not saved.</source>
        <translation>対応表を保存できませんでした。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation>ファイルを読み込めませんでした。</translation>
    </message>
    <message>
        <source>How %1 Plays</source>
        <translation>%1 の解釈</translation>
    </message>
    <message>
        <source>The answers apply only to this map.</source>
        <translation>回答はこのマップにのみ適用されます。</translation>
    </message>
    <message>
        <source>Selected tiles</source>
        <translation>選択したタイル</translation>
    </message>
    <message>
        <source>Select from</source>
        <translation>選択元</translation>
    </message>
    <message>
        <source>The layer whose tiles a click selects</source>
        <translation>クリックでタイルを選択するレイヤー</translation>
    </message>
    <message>
        <source>Topmost visible layer</source>
        <translation>一番上の表示レイヤー</translation>
    </message>
    <message>
        <source>Click or box tiles on the map to say what they are. Shift adds, Ctrl removes.</source>
        <translation>マップ上のタイルをクリックまたは範囲選択して、種類を指定します。Shift で追加、Ctrl で除外します。</translation>
    </message>
    <message>
        <source>These %1 tiles are</source>
        <translation>この %1 個のタイル</translation>
    </message>
    <message>
        <source>Keep answers for every map with this tileset</source>
        <translation>このタイルセットを使うすべてのマップで回答を保持</translation>
    </message>
    <message>
        <source>They are saved in a file beside the tileset, which the command line reads too</source>
        <translation>タイルセットの隣のファイルに保存され、コマンドラインからも読み込まれます</translation>
    </message>
    <message>
        <source>Size: %1 × %2</source>
        <translation>サイズ: %1 × %2</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>タイル: %1</translation>
    </message>
    <message>
        <source>Units: %1</source>
        <translation>ユニット: %1</translation>
    </message>
    <message>
        <source>Entities: %1</source>
        <translation>エンティティ: %1</translation>
    </message>
    <message>
        <source>Regions: %1</source>
        <translation>領域: %1</translation>
    </message>
    <message>
        <source>Lanes: %1</source>
        <translation>レーン: %1</translation>
    </message>
</context>
<context>
    <name>escarp::LevelMigrator</name>
    <message>
        <source>Updating levels…</source>
        <translation>レベルを更新しています…</translation>
    </message>
    <message numerus="yes">
        <source>Saved, and updated %n other level(s)</source>
        <translation>
            <numerusform>保存し、他の %n 個のレベルを更新しました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n other level(s)</source>
        <translation>
            <numerusform>他の %n 個のレベルを復元しました</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::ManualWindow</name>
    <message>
        <source>Escarp Manual</source>
        <translation>Escarp マニュアル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
</context>
<context>
    <name>escarp::MapLinkController</name>
    <message>
        <source>Saved %1, but did not write %2</source>
        <translation>%1 を保存しましたが、%2 は書き込んでいません</translation>
    </message>
    <message>
        <source>The level file keeps your changes until a save writes the map.</source>
        <translation>マップに書き込めるまで、変更はレベルファイルに保持されます。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 は最新です</translation>
    </message>
    <message>
        <source>Saved %1 and %2</source>
        <translation>%1 と %2 を保存しました</translation>
    </message>
    <message>
        <source>Saved %1; %2 is up to date</source>
        <translation>%1 を保存しました。%2 は最新です</translation>
    </message>
    <message>
        <source>%1 is a new file beside the map, for what the map cannot hold: %2. Commit both files. Opening either one opens the whole level.</source>
        <translation>%1 はマップの隣に作られた新しいファイルで、マップに保存できないもの（%2）を保持します。両方のファイルをコミットしてください。どちらを開いてもレベル全体が開きます。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込んでいます…</translation>
    </message>
    <message>
        <source>Link to Map</source>
        <translation>マップに関連付け</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The level was not linked.</source>
        <translation>レベルは関連付けられませんでした。</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>%1 に関連付けました</translation>
    </message>
    <message>
        <source>Unlink the level from %1?

The level keeps everything that it has now. Save will no longer write the map, and changes to the map will no longer reach the level.</source>
        <translation>レベルと %1 の関連付けを解除しますか？

レベルの現在の内容はすべて残ります。保存してもマップには書き込まれず、マップの変更もレベルに反映されなくなります。</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>関連付けを解除</translation>
    </message>
    <message>
        <source>Unlinked from %1</source>
        <translation>%1 との関連付けを解除しました</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>%1 を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Read %1 again</source>
        <translation>%1 を再読み込みしました</translation>
    </message>
    <message>
        <source>Merged the changes from %1</source>
        <translation>%1 の変更をマージしました</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and cannot be read</source>
        <translation>%1 は別のプログラムで変更され、読み込めません</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted</source>
        <translation>%1 は移動または削除されました</translation>
    </message>
    <message>
        <source>File &gt; Link to Map finds it in its new location. Until then, Save keeps your changes in the level file.</source>
        <translation>ファイル &gt; マップに関連付け で新しい場所を指定できます。それまでは、保存した変更はレベルファイルに保持されます。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and the level here have both changed the same values, in %n place(s). All other changes have been merged.

The map is not written until these are decided.</source>
        <translation>
            <numerusform>%1 とこのレベルの両方で、同じ箇所が %n 件変更されています。他の変更はすべてマージ済みです。

これらを決めるまでマップには書き込まれません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the Map&apos;s</source>
        <translation>マップ側を使う</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>こちらを残す</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>The conflicts were not resolved.</source>
        <translation>競合は解決されませんでした。</translation>
    </message>
    <message>
        <source>Undid changes that came from %1</source>
        <translation>%1 からの変更を元に戻しました</translation>
    </message>
    <message>
        <source>Saving now would remove them from the map. Redo brings them back.</source>
        <translation>今保存すると、それらはマップから削除されます。やり直すと復元されます。</translation>
    </message>
    <message>
        <source>The level has conflicts. Decide them in the Review panel, and save again.</source>
        <translation>レベルに競合があります。レビューパネルで解決してから、もう一度保存してください。</translation>
    </message>
    <message>
        <source>%1 is linked to a map outside its own directory:

%2

Write your changes there now, and whenever the level is saved?</source>
        <translation>%1 は、自身のフォルダーの外にあるマップに関連付けられています。

%2

今回と、今後レベルを保存するたびに、変更をそこへ書き込みますか？</translation>
    </message>
    <message>
        <source>Write Them</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>You did not allow it to be written.</source>
        <translation>書き込みが許可されませんでした。</translation>
    </message>
</context>
<context>
    <name>escarp::ModelPanel</name>
    <message>
        <source>Add Models</source>
        <translation>モデルを追加</translation>
    </message>
    <message>
        <source>glTF models</source>
        <translation>glTF モデル</translation>
    </message>
    <message>
        <source>There are more models in “%1”. Add them all, as a kit?</source>
        <translation>「%1」には他にもモデルがあります。すべてキットとして追加しますか？</translation>
    </message>
    <message>
        <source>Add All</source>
        <translation>すべて追加</translation>
    </message>
    <message>
        <source>Only This One</source>
        <translation>これだけ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Open or create a level first, and then add the models to it</source>
        <translation>先にレベルを開くか作成してから、モデルを追加してください</translation>
    </message>
    <message>
        <source>Adding models</source>
        <translation>モデルを追加中</translation>
    </message>
    <message>
        <source>No model was added</source>
        <translation>モデルは追加されませんでした</translation>
    </message>
    <message>
        <source>The kit&apos;s tile pieces are square, so they cannot be used on this hex board</source>
        <translation>キットのマス用ピースは四角形のため、このヘックスの盤面には使えません</translation>
    </message>
    <message>
        <source>The kit&apos;s tile pieces are hexes, so they cannot be used on this square board</source>
        <translation>キットのマス用ピースはヘックスのため、この四角形の盤面には使えません</translation>
    </message>
    <message numerus="yes">
        <source>Added %n model(s)</source>
        <translation>
            <numerusform>%n 個のモデルを追加しました</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::NewLevel</name>
    <message>
        <source>Like: %1
Leaves out: %2</source>
        <translation>近いゲーム：%1
対象外：%2</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Flat hexes, odd columns shifted</source>
        <translation>ヘックス（上が辺、奇数列をずらす）</translation>
    </message>
    <message>
        <source>Flat hexes, even columns shifted</source>
        <translation>ヘックス（上が辺、偶数列をずらす）</translation>
    </message>
    <message>
        <source>Pointy hexes, odd rows shifted</source>
        <translation>ヘックス（上が頂点、奇数行をずらす）</translation>
    </message>
    <message>
        <source>Pointy hexes, even rows shifted</source>
        <translation>ヘックス（上が頂点、偶数行をずらす）</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>The level was not created.</source>
        <translation>レベルは作成されませんでした。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>プロジェクト内</translation>
    </message>
    <message>
        <source>It shares the rules in %1, and starts with the teams of the project&apos;s levels.</source>
        <translation>%1 のルールを共有し、プロジェクトのレベルと同じチームで始まります。</translation>
    </message>
</context>
<context>
    <name>escarp::Notice</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ほか %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::PalettePanel</name>
    <message>
        <source>move %1</source>
        <translation>移動 %1</translation>
    </message>
</context>
<context>
    <name>escarp::PlayPanel</name>
    <message>
        <source>Round %1: %2</source>
        <translation>ラウンド %1：%2</translation>
    </message>
    <message>
        <source>Step back to try another way, or press Esc to go on editing.</source>
        <translation>手を戻して別の手を試すか、Esc で編集に戻ります。</translation>
    </message>
    <message>
        <source>Paused. Step through the turn, or resume.</source>
        <translation>一時停止中。1 手ずつ進めるか、再開してください。</translation>
    </message>
    <message>
        <source>A click skips an animation.</source>
        <translation>クリックでアニメーションをスキップ。</translation>
    </message>
    <message>
        <source>Click one of your units. Click an enemy to see its range.</source>
        <translation>自軍のユニットをクリック。敵をクリックするとその範囲を表示。</translation>
    </message>
    <message>
        <source>Click an enemy to attack it, use an item, or wait.</source>
        <translation>敵をクリックして攻撃するか、アイテムを使うか、待機します。</translation>
    </message>
    <message>
        <source>Click a blue tile to move, or an enemy to go and attack it.</source>
        <translation>青いマスをクリックで移動、敵をクリックで近づいて攻撃。</translation>
    </message>
    <message>
        <source>Kills %1  ·  Leaks %2  ·  Left %3  ·  Towers %4 of %5  ·  %6 s</source>
        <translation>撃破 %1  ·  突破 %2  ·  残り %3  ·  タワー %4／%5  ·  %6 秒</translation>
    </message>
    <message>
        <source>Click a buildable tile to place a tower, and a tower to remove it.</source>
        <translation>建設可能なマスをクリックでタワーを配置、タワーをクリックで撤去。</translation>
    </message>
    <message>
        <source>The wave was stopped after an hour</source>
        <translation>ウェーブは 1 時間で打ち切られました</translation>
    </message>
    <message>
        <source>The towers held: no creep leaked</source>
        <translation>防衛成功：突破されませんでした</translation>
    </message>
    <message>
        <source>%1 of %2 creeps leaked</source>
        <translation>クリープ %2 体中 %1 体に突破されました</translation>
    </message>
    <message>
        <source>Move %1  ·  %2, defence %3</source>
        <translation>移動力 %1  ·  %2、防御 %3</translation>
    </message>
    <message>
        <source>used</source>
        <translation>使用済み</translation>
    </message>
    <message>
        <source>%1 damage, %2% to hit</source>
        <translation>ダメージ %1、命中 %2%</translation>
    </message>
    <message>
        <source>Pincer: %1 more, %2% to hit</source>
        <translation>挟み撃ち：追加 %1、命中 %2%</translation>
    </message>
    <message>
        <source>Its terrain takes off %1</source>
        <translation>地形効果で %1 軽減</translation>
    </message>
    <message>
        <source>Health %1 → %2</source>
        <translation>HP %1 → %2</translation>
    </message>
    <message>
        <source>Health %1 → 0: it falls</source>
        <translation>HP %1 → 0：撃破</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>Use it, and end this unit&apos;s turn</source>
        <translation>使用してこのユニットのターンを終える</translation>
    </message>
    <message>
        <source>Swap to this weapon</source>
        <translation>この武器に持ち替える</translation>
    </message>
    <message>
        <source>Click an entity with a gold ring to use or attack it.</source>
        <translation>金色の輪があるエンティティをクリックすると、使用や攻撃ができます。</translation>
    </message>
    <message>
        <source>held</source>
        <translation>所持</translation>
    </message>
    <message>
        <source>own attack %1, own defence %2</source>
        <translation>固有の攻撃 %1、固有の防御 %2</translation>
    </message>
    <message>
        <source>Counterattack: %1 damage, %2% to hit</source>
        <translation>反撃：ダメージ %1、命中 %2%</translation>
    </message>
    <message>
        <source>Counterattack, if it survives: %1 damage, %2% to hit</source>
        <translation>生き残れば反撃：ダメージ %1、命中 %2%</translation>
    </message>
    <message>
        <source>Your health %1 → %2</source>
        <translation>自分の HP %1 → %2</translation>
    </message>
    <message>
        <source>No counterattack</source>
        <translation>反撃なし</translation>
    </message>
</context>
<context>
    <name>escarp::Playtest</name>
    <message>
        <source>This level cannot be played yet: %1.</source>
        <translation>このレベルはまだプレイできません：%1。</translation>
    </message>
</context>
<context>
    <name>escarp::PreviewBar</name>
    <message>
        <source>Setup</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン %1</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝利</translation>
    </message>
    <message>
        <source>units arrived: %L1</source>
        <translation>到着したユニット：%L1</translation>
    </message>
    <message>
        <source>events fired: %L1</source>
        <translation>発生したイベント：%L1</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>まだ何も起きていません</translation>
    </message>
</context>
<context>
    <name>escarp::ProblemList</name>
    <message>
        <source>Not checked</source>
        <translation>未チェック</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Errors: %L1</source>
        <translation>エラー：%L1</translation>
    </message>
    <message>
        <source>Warnings: %L1</source>
        <translation>警告：%L1</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>再リンク…</translation>
    </message>
    <message>
        <source>3D models</source>
        <translation>3D モデル</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Relink %1</source>
        <translation>%1 を再リンク</translation>
    </message>
</context>
<context>
    <name>escarp::ProjectBrowser</name>
    <message>
        <source>%1 cannot be exported: %2</source>
        <translation>%1 をエクスポートできません: %2</translation>
    </message>
    <message numerus="yes">
        <source>Problems in %n saved level(s)</source>
        <translation>
            <numerusform>保存済みの %n 個のレベルの問題</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is used in %n level(s)</source>
        <translation>
            <numerusform>%1 は %n 個のレベルで使われています</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found in %n level(s)</source>
        <translation>
            <numerusform>%n 個のレベルで見つかりました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n レベル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to export</source>
        <translation>
            <numerusform>要エクスポート %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Export is stale</source>
        <translation>エクスポートが古い</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>エクスポート済み</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>エクスポート不可</translation>
    </message>
    <message>
        <source>Name of the level</source>
        <translation>レベルの名前</translation>
    </message>
</context>
<context>
    <name>escarp::ProjectController</name>
    <message>
        <source>Escarp project</source>
        <translation>Escarp プロジェクト</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>プロジェクトを開けませんでした。</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>プロジェクトを開く</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新しいプロジェクト</translation>
    </message>
    <message>
        <source>The project was not created.</source>
        <translation>プロジェクトは作成されませんでした。</translation>
    </message>
    <message>
        <source>The level was not added to the project.</source>
        <translation>レベルはプロジェクトに追加されませんでした。</translation>
    </message>
    <message>
        <source>The level was not created.</source>
        <translation>レベルは作成されませんでした。</translation>
    </message>
    <message>
        <source>The project file cannot be reloaded</source>
        <translation>プロジェクトファイルを再読み込みできません</translation>
    </message>
</context>
<context>
    <name>escarp::ProjectExporter</name>
    <message>
        <source>The unsaved changes in %1 were not exported.</source>
        <translation>%1 の未保存の変更はエクスポートされていません。</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n level(s)…</source>
        <translation>
            <numerusform>%n 個のレベルをエクスポートしています…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 asks to export to directories outside its own:

%2

Write there now, and whenever its levels are saved or exported?</source>
        <translation>%1 は、自身のディレクトリの外へエクスポートしようとしています。

%2

今回と、今後レベルを保存またはエクスポートするたびに、そこへ書き込みますか？</translation>
    </message>
    <message>
        <source>Write There</source>
        <translation>そこへ書き込む</translation>
    </message>
    <message>
        <source>These files have been edited, or are not exports of Escarp:

%1

Replace them? Their present content is kept under File &gt; Open Backup.</source>
        <translation>次のファイルは編集されているか、Escarp のエクスポートではありません。

%1

置き換えますか？現在の内容は ファイル &gt; バックアップを開く に残ります。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s)</source>
        <translation>
            <numerusform>%n 個のファイルをエクスポートしました</numerusform>
        </translation>
    </message>
    <message>
        <source>The exports are up to date</source>
        <translation>エクスポートは最新です</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>何もエクスポートされませんでした</translation>
    </message>
    <message numerus="yes">
        <source>The exports of %n level(s) are out of date</source>
        <translation>
            <numerusform>%n 個のレベルのエクスポートが古くなっています</numerusform>
        </translation>
    </message>
    <message>
        <source>The shared rules have changed. Project &gt; Export All updates them.</source>
        <translation>共有ルールが変更されました。プロジェクト &gt; すべてエクスポート で更新できます。</translation>
    </message>
</context>
<context>
    <name>escarp::ProjectQuery</name>
    <message>
        <source>Cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
</context>
<context>
    <name>escarp::ProjectSettings</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Remove from the project; the files stay</source>
        <translation>プロジェクトから外します。ファイルは残ります</translation>
    </message>
    <message>
        <source>Stop exporting here; the files stay</source>
        <translation>ここへのエクスポートをやめます。ファイルは残ります</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>エクスポート先を追加</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>The shared rules that a new level starts from</source>
        <translation>新しいレベルが使う共有ルール</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>A level file, or a directory of them</source>
        <translation>レベルファイル、またはそのディレクトリ</translation>
    </message>
    <message>
        <source>Default export targets</source>
        <translation>既定のエクスポート先</translation>
    </message>
    <message>
        <source>{name} is the level&apos;s name, and {path} includes its directory. A level&apos;s own target replaces the default of the same format.</source>
        <translation>{name} はレベル名、{path} はディレクトリを含む名前です。レベル固有のエクスポート先は、同じ形式の既定より優先されます。</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>A directory of images and models</source>
        <translation>画像とモデルのディレクトリ</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>A JavaScript module</source>
        <translation>JavaScript モジュール</translation>
    </message>
</context>
<context>
    <name>escarp::PropertyPanel</name>
    <message>
        <source>Nothing selected</source>
        <translation>何も選択されていません</translation>
    </message>
    <message>
        <source>With the Select tool (R), click a tile, a unit or an entity, or drag over several tiles.</source>
        <translation>選択ツール（R）でマス、ユニット、エンティティをクリックするか、複数のマスをドラッグしてください。</translation>
    </message>
</context>
<context>
    <name>escarp::RangeCards</name>
    <message>
        <source>move %1</source>
        <translation>移動力 %1</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>残り %1／%2</translation>
    </message>
    <message>
        <source>There is no tile under it</source>
        <translation>足元にマスがありません</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>Only %1: %2</source>
        <translation>%1のみ：%2</translation>
    </message>
    <message>
        <source>Both: %1</source>
        <translation>両方：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln マス</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::RangePreview</name>
    <message>
        <source>The rules have no unit type “%1”.</source>
        <translation>ルールに兵種「%1」がありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n ranges are pinned. Unpin one to see another.</source>
        <translation>
            <numerusform>移動範囲が %n 個固定されています。別の範囲を見るには 1 つ解除してください。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::Recovery</name>
    <message>
        <source>Unsaved changes would not survive a crash</source>
        <translation>クラッシュすると未保存の変更は失われます</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1（%2 時点）</translation>
    </message>
    <message>
        <source>Escarp was stopped before these levels were saved:

%1

Recovering opens them with their changes. It writes over nothing until you save.</source>
        <translation>次のレベルを保存する前に Escarp が終了しました。

%1

復元すると、変更を含めて開きます。保存するまでは何も上書きしません。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Recovering %1…</source>
        <translation>%1 を復元中…</translation>
    </message>
    <message>
        <source>%1 could not be recovered.</source>
        <translation>%1 を復元できませんでした。</translation>
    </message>
    <message>
        <source>%1 now has its own copy of the rules</source>
        <translation>%1 はルールの独自のコピーを持つようになりました</translation>
    </message>
    <message>
        <source>Its recovered changes to the shared rules clash with those of another open level.</source>
        <translation>復元した共有ルールの変更が、開いている別のレベルの変更と競合しています。</translation>
    </message>
</context>
<context>
    <name>escarp::ReferenceImageScene</name>
    <message>
        <source>The reference image cannot be shown: %1</source>
        <translation>下絵を表示できません: %1</translation>
    </message>
</context>
<context>
    <name>escarp::ReviewPanel</name>
    <message>
        <source>Not listed: %L1</source>
        <translation>一覧外: %L1</translation>
    </message>
    <message>
        <source>Conflicts: %L1</source>
        <translation>競合: %L1</translation>
    </message>
    <message>
        <source>present → deleted</source>
        <translation>あり → 削除</translation>
    </message>
    <message>
        <source>deleted → %1</source>
        <translation>削除 → %1</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>The level now has their version.</source>
        <translation>レベルは現在、相手側の内容です。</translation>
    </message>
    <message>
        <source>Ours → theirs: %1</source>
        <translation>自分側 → 相手側: %1</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>New problem: %1</source>
        <translation>新しい問題: %1</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>解消: %1</translation>
    </message>
    <message>
        <source>The problems and arrival times are the same.</source>
        <translation>問題と到達時間は同じです。</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Changes: %L1</source>
        <translation>変更: %L1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更あり</translation>
    </message>
</context>
<context>
    <name>escarp::RouteProbe</name>
    <message>
        <source>Costs %1, in turn %2</source>
        <translation>コスト %1（%2 ターン目）</translation>
    </message>
    <message>
        <source>Costs %1, with a dash</source>
        <translation>コスト %1（ダッシュ）</translation>
    </message>
    <message>
        <source>Costs %1</source>
        <translation>コスト %1</translation>
    </message>
    <message>
        <source>Needs a dash</source>
        <translation>ダッシュが必要</translation>
    </message>
    <message>
        <source>Too far by these waypoints</source>
        <translation>この経由点では届きません</translation>
    </message>
    <message>
        <source>No way there</source>
        <translation>たどり着けません</translation>
    </message>
    <message>
        <source>There in turn %1, for %2</source>
        <translation>%1 ターン目に到着（コスト %2）</translation>
    </message>
    <message>
        <source>Next to it in turn %1, for %2</source>
        <translation>%1 ターン目に隣接（コスト %2）</translation>
    </message>
</context>
<context>
    <name>escarp::RulesEditor</name>
    <message>
        <source>New column</source>
        <translation>列を追加</translation>
    </message>
    <message>
        <source>Adds a movement type</source>
        <translation>移動タイプを追加します</translation>
    </message>
    <message>
        <source>Movement type</source>
        <translation>移動タイプ</translation>
    </message>
    <message>
        <source>Replace %1 with</source>
        <translation>%1を置き換える</translation>
    </message>
</context>
<context>
    <name>escarp::SaveController</name>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存中…</translation>
    </message>
    <message>
        <source>%1 has been changed by another program since you opened or saved it. Replace it with the level here?

The other version is kept under File &gt; Open Backup.</source>
        <translation>%1 は、開いた後または保存した後に別のプログラムで変更されています。こちらのレベルで置き換えますか？

もう一方の内容は「ファイル &gt; バックアップを開く」に残ります。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>The level was not saved.</source>
        <translation>レベルを保存できませんでした。</translation>
    </message>
    <message>
        <source>Your changes to the shared rules are not saved yet.</source>
        <translation>共有ルールへの変更はまだ保存されていません。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>The shared rules were not saved.</source>
        <translation>共有ルールを保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>escarp::ScenarioPanel</name>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>By</source>
        <translation>行動者</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>With</source>
        <translation>担当</translation>
    </message>
    <message>
        <source>Preview this turn</source>
        <translation>このターンをプレビュー</translation>
    </message>
</context>
<context>
    <name>escarp::ScriptController</name>
    <message>
        <source>The project is not trusted</source>
        <translation>プロジェクトは信頼されていません</translation>
    </message>
    <message>
        <source>Its formats and checks are off until you choose Project &gt; Run Scripts.</source>
        <translation>プロジェクト &gt; スクリプトを実行 を選ぶまで、その形式とチェックは無効です。</translation>
    </message>
    <message>
        <source>Trust the project “%1” on this computer?

Its scripts will add export formats and checks, also after someone changes them. They get the level, and no access to files, programs or the network.</source>
        <translation>このコンピューターでプロジェクト「%1」を信頼しますか？

そのスクリプトはエクスポート形式とチェックを追加します。誰かが変更した後も同様です。スクリプトはレベルを受け取りますが、ファイル、プログラム、ネットワークにはアクセスできません。</translation>
    </message>
    <message>
        <source>Trust and Run Scripts</source>
        <translation>信頼してスクリプトを実行</translation>
    </message>
</context>
<context>
    <name>escarp::SharedRulesController</name>
    <message>
        <source>Escarp rules</source>
        <translation>Escarp ルール</translation>
    </message>
    <message>
        <source>The shared rules in %1 cannot be merged with the ones here: the same entry was changed in both, or the file is missing or cannot be read. Replace it with the rules here?</source>
        <translation>%1 の共有ルールをこのレベルのルールとマージできません。両方で同じ項目が変更されたか、ファイルが見つからないか読み込めません。このレベルのルールで置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Share These Rules</source>
        <translation>このルールを共有</translation>
    </message>
    <message>
        <source>The rules were not shared.</source>
        <translation>ルールを共有できませんでした。</translation>
    </message>
    <message>
        <source>Use Shared Rules</source>
        <translation>共有ルールを使う</translation>
    </message>
    <message>
        <source>The rules could not be read.</source>
        <translation>ルールを読み込めませんでした。</translation>
    </message>
    <message>
        <source>These rules have no terrain called %1. Such tiles keep their terrain, and are closed to every unit until the rules have it or you repaint them.</source>
        <translation>このルールには地形 %1 がありません。該当するマスは地形を保ちますが、ルールに追加するか塗り替えるまで、どのユニットも通れません。</translation>
    </message>
    <message>
        <source>Use the Rules</source>
        <translation>ルールを使う</translation>
    </message>
    <message>
        <source>%1 shares its rules through a file outside its own folder:

%2

Write your changes to the rules there now, and whenever the level is saved?</source>
        <translation>%1 は、自身のフォルダーの外にあるファイルでルールを共有しています。

%2

今回と、今後レベルを保存するたびに、ルールの変更をそこへ書き込みますか？</translation>
    </message>
    <message>
        <source>Write Them</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>Another open level uses %1. Close that first, or choose another name.</source>
        <translation>開いている別のレベルが %1 を使っています。先にそれを閉じるか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Add Them</source>
        <translation>追加する</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>追加しない</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>This level has terrains, types or art that these rules lack. Adding them affects every level that uses the rules.</source>
        <translation>このレベルには、このルールにない地形、型、アートがあります。追加すると、このルールを使うすべてのレベルに影響します。</translation>
    </message>
</context>
<context>
    <name>escarp::ShortcutEditor</name>
    <message>
        <source>  or  </source>
        <translation>  または  </translation>
    </message>
    <message>
        <source>Press the new key for “%1”.</source>
        <translation>「%1」の新しいキーを押してください。</translation>
    </message>
    <message>
        <source>%1 is kept for menus, buttons and panning. Press another key.</source>
        <translation>%1 はメニュー、ボタン、スクロール用に予約されています。別のキーを押してください。</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Take it for “%3”, or press another.</source>
        <translation>%1 は「%2」のキーです。「%3」に割り当てるか、別のキーを押してください。</translation>
    </message>
    <message>
        <source>Pick a command to change its key.</source>
        <translation>キーを変更するコマンドを選んでください。</translation>
    </message>
</context>
<context>
    <name>escarp::SkirmishPlay</name>
    <message>
        <source>The battle begins.</source>
        <translation>戦闘開始。</translation>
    </message>
    <message>
        <source>%1 takes up %2.</source>
        <translation>%1は%2に持ち替えた。</translation>
    </message>
    <message>
        <source>%1 ends its turn.</source>
        <translation>%1はターンを終了した。</translation>
    </message>
    <message>
        <source>Out of range. Swap to %1 to attack</source>
        <translation>射程外です。%1に持ち替えれば攻撃できます</translation>
    </message>
    <message>
        <source>No weapon to attack with</source>
        <translation>攻撃できる武器がありません</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>射程外</translation>
    </message>
    <message>
        <source>Defence %1</source>
        <translation>防御 %1</translation>
    </message>
    <message>
        <source>A dash ends its turn</source>
        <translation>ダッシュすると行動終了</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 が考えています…</translation>
    </message>
</context>
<context>
    <name>escarp::SkirmishView</name>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>ミス</translation>
    </message>
</context>
<context>
    <name>escarp::StatusLine</name>
    <message>
        <source>%1%2 — Escarp</source>
        <translation>%1%2 — Escarp</translation>
    </message>
    <message>
        <source>deck %1</source>
        <translation>足場 %1</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>マスなし</translation>
    </message>
    <message>
        <source>height %1 to %2</source>
        <translation>高さ %1～%2</translation>
    </message>
    <message>
        <source>height %1</source>
        <translation>高さ %1</translation>
    </message>
    <message>
        <source>closed to %1</source>
        <translation>%1は通行不可</translation>
    </message>
    <message>
        <source>cost %1 for %2, pass only</source>
        <translation>%2のコスト %1（通過のみ）</translation>
    </message>
    <message>
        <source>cost %1 for %2</source>
        <translation>%2のコスト %1</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>上書きあり</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>properties: %1</source>
        <translation>プロパティ：%1</translation>
    </message>
</context>
<context>
    <name>escarp::SweepPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>出発</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到着</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>刻み幅</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>戦闘回数</translation>
    </message>
    <message>
        <source>For each value</source>
        <translation>値ごと</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>%1 のとき</translation>
    </message>
</context>
<context>
    <name>escarp::SweepPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>現在</translation>
    </message>
</context>
<context>
    <name>escarp::TabRow</name>
    <message>
        <source>%1, linked to %2</source>
        <translation>%1（%2 に関連付け）</translation>
    </message>
</context>
<context>
    <name>escarp::TaskQueue</name>
    <message>
        <source>A background task failed: %1.</source>
        <translation>バックグラウンド処理に失敗しました：%1。</translation>
    </message>
</context>
<context>
    <name>escarp::TilesetImport</name>
    <message>
        <source>“%1” is a tileset.</source>
        <translation>「%1」はタイルセットです。</translation>
    </message>
    <message>
        <source>Open or create a level, and then add the tileset to it.</source>
        <translation>レベルを開くか作成してから、タイルセットを追加してください。</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>タイルセットを追加</translation>
    </message>
    <message>
        <source>Tilesets and images</source>
        <translation>タイルセットと画像</translation>
    </message>
    <message>
        <source>Add “%1” as a tileset</source>
        <translation>「%1」をタイルセットとして追加</translation>
    </message>
    <message>
        <source>No tile of this size fits in %1 × %2 pixels.</source>
        <translation>この大きさのタイルは %1 × %2 ピクセルに収まりません。</translation>
    </message>
    <message>
        <source>%1 × %2 tiles in %3 × %4 pixels</source>
        <translation>%3 × %4 ピクセルに %1 × %2 タイル</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>タイルの幅</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>タイルの高さ</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>It is one tile</source>
        <translation>1 枚のタイル</translation>
    </message>
</context>
<context>
    <name>escarp::TilesetReloader</name>
    <message>
        <source>The file&apos;s weights, terrain sets or settings differ from those here, and will replace them.</source>
        <translation>ファイルの重み、地形セット、設定がここのものと異なり、置き換えられます。</translation>
    </message>
    <message>
        <source>The sheet now has %1 columns instead of %2, so tiles that are in use will show other images.</source>
        <translation>シートの列数が %2 から %1 に変わったため、使用中のタイルが別の画像になります。</translation>
    </message>
    <message>
        <source>The tileset “%1” has changed.</source>
        <translation>タイルセット「%1」が変更されました。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
</context>
<context>
    <name>escarp::ToolManager</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>The clipboard holds no tiles or entities. Select some and copy them first.</source>
        <translation>クリップボードにマスもエンティティもありません。先に選択してコピーしてください。</translation>
    </message>
</context>
<context>
    <name>escarp::ToolOptions</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>地形を塗る</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>高さを設定</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>上げる</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下げる</translation>
    </message>
    <message>
        <source>Add tiles</source>
        <translation>マスを追加</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Place props</source>
        <translation>障害物を配置</translation>
    </message>
    <message>
        <source>Mark region</source>
        <translation>領域を指定</translation>
    </message>
    <message>
        <source>Mark buildable</source>
        <translation>建設可能にする</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>枠のみ</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>飛び降り</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>A new deployment zone belongs to the team chosen in the palette</source>
        <translation>新しい出撃ゾーンは、パレットで選択中のチームのものになります</translation>
    </message>
    <message>
        <source>New area</source>
        <translation>新しいエリア</translation>
    </message>
    <message>
        <source>New deployment</source>
        <translation>新しい出撃ゾーン</translation>
    </message>
    <message>
        <source>New objective</source>
        <translation>新しい目標</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>To make one, select tiles and name it at the end of the Selection page</source>
        <translation>作成するには、マスを選択して「選択」ページの末尾で名前を付けます</translation>
    </message>
    <message>
        <source>Pasted piece</source>
        <translation>貼り付けた内容</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Follow ground</source>
        <translation>地面に沿わせる</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>「%1」を削除</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>Repeats your edits. Only symmetries that are exact for this board are offered</source>
        <translation>編集を対称に繰り返します。この盤面で正確に成り立つ対称だけを選べます</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Mirror east-west</source>
        <translation>東西対称</translation>
    </message>
    <message>
        <source>Mirror north-south</source>
        <translation>南北対称</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180° 回転</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>90° 回転</translation>
    </message>
    <message>
        <source>Sixth turns</source>
        <translation>60° 回転</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Decks above the active layer turn see-through, so that you can work under them</source>
        <translation>選択中のレイヤーより上の足場は半透明になり、その下を編集できます</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Deck %1</source>
        <translation>足場 %1</translation>
    </message>
    <message>
        <source>In height steps. At 0, a wall under a deck reaches the deck, and others have the default height</source>
        <translation>段単位。0 の場合、足場の下の壁は足場まで届き、それ以外は既定の高さになります</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>兵種</translation>
    </message>
    <message>
        <source>Paint art</source>
        <translation>アートを描く</translation>
    </message>
    <message>
        <source>Erases tiles from the art layer, and leaves the board as it is.</source>
        <translation>アートレイヤーからタイルを消します。盤面は変わりません。</translation>
    </message>
    <message>
        <source>Paints the art layer. X and Y flip the tiles, Z turns them, Ctrl erases, right click picks.</source>
        <translation>アートレイヤーに描きます。X と Y で反転、Z で回転、Ctrl で消去、右クリックで取得。</translation>
    </message>
</context>
<context>
    <name>escarp::TypeEditor</name>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Every terrain has these properties. Set their values on the Terrain page. A selected tile can override the values of its terrain.</source>
        <translation>すべての地形がこれらのプロパティを持ちます。値は［地形］ページで設定します。選択したマスで地形の値を上書きできます。</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>兵種</translation>
    </message>
    <message>
        <source>Every unit type has these properties. Set their values on the Unit type page. A selected unit can override the values of its type.</source>
        <translation>すべての兵種がこれらのプロパティを持ちます。値は［兵種］ページで設定します。選択したユニットで兵種の値を上書きできます。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Every level with these rules has these properties. Set their values on the Level page.</source>
        <translation>このルールを使うすべてのレベルがこれらのプロパティを持ちます。値は［レベル］ページで設定します。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>There is no type yet. Enter a name under the list to add one.</source>
        <translation>型がまだありません。リストの下に名前を入力すると追加できます。</translation>
    </message>
</context>
<context>
    <name>escarp::UnitLabels</name>
    <message>
        <source>Turn %1</source>
        <translation>ターン %1</translation>
    </message>
</context>
<context>
    <name>escarp::WavePlay</name>
    <message>
        <source>Click to remove this tower</source>
        <translation>クリックでこのタワーを撤去</translation>
    </message>
    <message>
        <source>A tower here would seal a lane</source>
        <translation>ここに建てるとレーンがふさがります</translation>
    </message>
    <message>
        <source>The oldest tower moves here</source>
        <translation>最も古いタワーがここに移動します</translation>
    </message>
    <message>
        <source>Finding the routes…</source>
        <translation>ルートを探しています…</translation>
    </message>
</context>
</TS>
